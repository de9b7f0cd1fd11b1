import { setFlagsFromString } from 'node:v8';
import { version } from '../../package.json';
import { HELP, readOptions } from './options.ts';
import { serve } from './serve.ts';

const options = readOptions(process.argv.slice(2), process.env);

if (!options.ok) {
  console.error(`hangman: ${options.problem}`);
  process.exitCode = 2;
} else if (options.value.help) {
  console.log(HELP);
} else if (options.value.version) {
  console.log(version);
} else {
  // Where memory is plentiful, V8 lets garbage grow to several times the live heap under load.
  setFlagsFromString('--heap-growing-percent=30');
  await serve(options.value.port, options.value.host);
}

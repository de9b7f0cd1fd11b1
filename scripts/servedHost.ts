import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

export interface ServedHost {
  url: string;
  process: ChildProcess;
  close(): Promise<void>;
}

/** Runs the `hangman` command, for tests and measurements. */
export async function startServer(command: string, port = 0): Promise<ServedHost> {
  const args = [command, '--port', String(port), '--host', '127.0.0.1'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  if (child.exitCode !== null) throw new Error(`${command} did not start`);
  return {
    url: String(line).trim().replace(/^.* /, ''),
    process: child,
    async close() {
      child.kill();
      await exited;
    }
  };
}

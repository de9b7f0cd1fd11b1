import { LIMITS } from '#lib/rules/limits.ts';
import { count, languageName, list, number, size } from '../wording.ts';
import { words } from './counts.ts';

const PARTS = { word: 'La palabra o frase', clue: 'La pista', name: 'El nombre' };
const NO_ANSWER = 'el almacenamiento del navegador no responde.';
const PASTE_THEM = 'Copia las palabras y pégalas aquí.';
const KEEP_LESS = 'Deja solo las palabras y las pistas.';
const SEND_FILE = 'Envía el archivo en su lugar: se abre en esta página.';

const rows = (all: number): string => count(all, 'fila');
const onLine = (line: number, text: string): string => `Línea ${line}: ${text}`;
const pastLimit = (limit: string): string => `Esta lista supera el límite de ${limit}.`;
const tooManyEntries = (): string => pastLimit(`${number(LIMITS.listEntries)} entradas`);
const lacks = (language: string, letter: string): string =>
  `El ${languageName(language)} no tiene la letra «${letter}»`;
const wouldFit = (code?: string): string =>
  code ? `Serviría el ${languageName(code)}.` : 'Ninguno de estos idiomas tiene todas sus letras.';

const listsProblem: LaterMessages['listsProblem'] = {
  problem(problem) {
    switch (problem.code) {
      case 'missing':
        return 'Falta la palabra.';
      case 'too-long':
        return `${PARTS[problem.part]} tiene ${number(problem.length)} caracteres, y el límite es ${problem.limit}.`;
      case 'lost-letter':
        return 'Al guardarse se perdió una letra, que aparece como «�».';
      case 'foreign-letter':
        return `Tiene letras que no están entre la A y la Z, como «${problem.letter}».`;
      case 'lacked-letter':
        return `${lacks(problem.language, problem.letter)}. ${wouldFit(problem.fitting)}`;
      case 'joined-letters':
        return `El árabe y otras escrituras parecidas unen sus letras, como «${problem.letter}», así que no caben en casillas separadas. Sí pueden ir en una pista.`;
      case 'no-alphabet':
        return `«${problem.letter}» es de una escritura sin letras sueltas que adivinar. Sí puede ir en una pista.`;
      case 'no-letters':
        return 'No tiene letras que adivinar.';
    }
  },
  folded: ({ letter, key, language, fitting }) =>
    `${lacks(language, letter)}, así que la descubrirá la tecla ${key}. ${wouldFit(fitting)}`
};

/** The list editor, and its reader of files. */
export const editor = {
  listsProblem,
  listEditor: {
    name: 'Listas de palabras',
    pageTitle: 'Listas de palabras · Hangman',
    description: 'Pega las palabras de esta semana y juégalas con tu clase. No hace falta cuenta.',
    opening: 'Abriendo la lista…',
    notOpened: `No se pudo abrir esa lista: ${NO_ANSWER}`,
    notHere: 'Esa lista no está en este navegador. Se borró o se creó en otro dispositivo.',
    notShown: `No se pueden mostrar tus listas: ${NO_ANSWER}`,
    aNewList: 'Una lista nueva',
    editing: (title) => `Editando «${title}»`,
    newList: 'Nueva lista',
    readyMade: 'Listas preparadas',
    paste: 'Pega tus palabras',
    pasteMore: 'Pega más palabras para esta lista',
    pasteExample: 'volcán - Montaña que expulsa lava\nglaciar\narrecife de coral',
    pasteHint:
      'Una por línea, o separadas por comas. Tras un guion, dos puntos o un tabulador puede ir una pista.',
    file: 'Archivo',
    fileHint: () =>
      `Word, Excel, LibreOffice Calc, CSV, texto, Quizlet, Anki, KVTML o JSON, hasta ${size(LIMITS.listFileBytes)}.`,
    fileNotOpened: 'No se pudo abrir este archivo.',
    readerNotLoaded:
      'No se pudo cargar la parte que lee archivos. Revisa la conexión y recarga la página.',
    addedFrom: (file) => `Añadido desde «${file}».`,
    removeFile: 'Quitar sus filas',
    preview: 'Vista previa',
    ready: (all) => `${count(all, 'palabra lista', 'palabras listas')}.`,
    added: (all) => `${count(all, 'fila nueva', 'filas nuevas')} al final.`,
    duplicates: (all) => `${count(all, 'repetida descartada', 'repetidas descartadas')}.`,
    unplayable: (all) => `Hay que corregir ${rows(all)} para poder jugar.`,
    givenAway: (all) =>
      `${count(all, 'pista contiene su', 'pistas contienen su')} propia respuesta.`,
    unusedColumns: (names) => `Sin usar: ${list(names)}.`,
    removedWord: (word) => `Se quitó «${word}».`,
    removedRows: (all) => `${count(all, 'fila quitada', 'filas quitadas')}.`,
    undo: 'Deshacer',
    fixLine: (line) => `Corregir la línea ${line}`,
    addRow: 'Añadir una fila',
    swap: 'Intercambiar palabra y pista',
    swapNew: 'Intercambiar palabra y pista en las filas nuevas',
    wordAt: (line) => `Palabra de la línea ${line}`,
    clueAt: (line) => `Pista de la línea ${line}`,
    noClue: 'Sin pista',
    clue: {
      unknown: 'Pista',
      below: 'La de abajo',
      removed: 'Los alumnos no reciben pista.',
      change: 'Cambiar',
      remove: 'Quitar',
      restore: 'Restaurar',
      actAt: (act, line) => `${act} la pista del diccionario en la línea ${line}`
    },
    dropLine: (line) => `Quitar la línea ${line}`,
    dropRow: 'Quitar esta fila',
    rowProblem: (line, problem) =>
      onLine(
        line,
        problem.code === 'repeats'
          ? `Repite la línea ${problem.line}.`
          : listsProblem.problem(problem)
      ),
    rowFolded: (line, folded) => onLine(line, listsProblem.folded(folded)),
    rowWarnings: {
      'gives-away': 'La pista contiene la respuesta.',
      garbled: 'Parece que algunas letras se estropearon al guardarse.'
    },
    leftOut: 'Omitido',
    reasons: {
      title: 'título',
      heading: 'encabezado',
      header: 'cabecera',
      comment: 'comentario',
      divider: 'separador',
      prose: 'no es parte de la lista',
      duplicate: 'repetida',
      'extra column': 'nada en las columnas elegidas',
      'too long': 'demasiado larga',
      'other group': 'otro grupo',
      'you fixed or dropped it': 'la corregiste o la quitaste'
    },
    leftOutLine: (line, reason, text) =>
      `Se omitió la línea ${line}${reason ? ` (${reason})` : ''}: «${text}»`,
    takeBack: 'Usar como palabra',
    takeBackLine: (line) => `Usar como palabra: línea ${line}`,
    moreLeftOut: (all) => `Ver ${count(all, 'línea omitida', 'líneas omitidas')} más`,
    playOrShare: 'Jugar o compartir',
    listName: 'Nombre',
    play: 'Jugar la lista',
    project: 'En un proyector',
    createLink: 'Crear enlace',
    save: 'Guardar',
    exportCsv: 'Exportar CSV',
    print: 'Imprimir',
    clueKind: 'Tipo de pista',
    clueKinds: {
      written: 'Escrita',
      spoken: 'Hablada',
      picture: 'Una imagen, si la hay',
      none: 'Ninguna'
    },
    clueKindEffects: {
      spoken:
        'El dispositivo de cada alumno dice la palabra, y «Pista» da la pista escrita. Si no tiene voz para el idioma, la muestra desde el principio.',
      picture:
        'La vista previa muestra qué palabras tienen imagen. En ellas, «Pista» da la pista escrita. Las demás la muestran desde el principio.',
      none: 'Los alumnos solo ven la pista escrita si la piden.'
    },
    noVoiceHere: 'Este dispositivo no tiene voz para el idioma de la lista.',
    asksSpelling: 'Escribir cada palabra de memoria tras su partida',
    pictureShown: 'Los alumnos ven esta imagen.',
    download: 'Descargar el archivo',
    standings: {
      saved: 'Guardada en este dispositivo.',
      unsaved: 'Aún sin guardar.',
      outdated:
        'Esta lista ha cambiado en otro lugar desde que empezaste. «Guardar» conserva la tuya como copia.',
      gone: 'Esta lista se borró de este dispositivo. «Guardar» la recupera.',
      unknown: `Puede que la lista no se conserve: ${NO_ANSWER}`
    },
    notSaved:
      'No se pudo guardar la lista: el almacenamiento del navegador está bloqueado o lleno.',
    linkTooLong: (characters) =>
      `Esta lista es demasiado larga para un enlace. Tendría ${number(characters)} caracteres, y los de más de ${number(LIMITS.linkCharacters)} se cortan. ${SEND_FILE}`,
    tooLargeForLink: () =>
      `Esta lista es demasiado larga para un enlace. Caben como máximo ${size(LIMITS.unpackedLinkBytes)} y ${number(LIMITS.linkCharacters)} caracteres. ${SEND_FILE}`,
    listProblem(problem) {
      switch (problem.code) {
        case 'unread-text':
          return 'No se puede leer el texto del cuadro de arriba. Corrígelo o vacía el cuadro.';
        case 'no-words':
          return 'La lista no tiene palabras que se puedan jugar.';
        case 'too-many':
          return tooManyEntries();
        default:
          return listsProblem.problem(problem);
      }
    },
    wordCount: words,
    firstWords: (first, hasMore) => first.join(', ') + (hasMore ? '…' : ''),
    moment: (at) => new Date(at).toLocaleString('es', { dateStyle: 'medium', timeStyle: 'short' }),
    saved: {
      title: 'Listas guardadas',
      play: 'Jugar',
      playList: (title) => `Jugar ${title}`,
      edit: 'Editar o compartir',
      editList: (title) => `Editar o compartir ${title}`,
      delete: 'Borrar',
      deleteList: (title) => `Borrar ${title}`,
      question: '¿Borrar esta lista?',
      effect: (title) => `Se quitarán «${title}» y tu progreso en ella.`
    },
    drafts: {
      title: 'Borradores',
      changesTo: (title) => `Cambios en «${title}»`,
      resume: 'Continuar',
      resumeDraft: (title) => `Continuar ${title}`,
      discard: 'Descartar',
      discardDraft: (title) => `Descartar ${title}`,
      question: '¿Descartar este borrador?',
      effect: (title) => `Se quitará lo que no se guardó de «${title}».`
    }
  },
  listEditorChoices: {
    choices: 'Cómo se ha leído',
    changedRowsStay: 'Si vuelves a elegir, las filas que cambiaste se quedan como están.',
    words: 'Las palabras están en',
    clues: 'Las pistas están en',
    column: (place, example) => `Columna ${place} (${example})`,
    everyColumn: 'Todas las columnas',
    noColumn: 'Ninguna columna',
    header: 'Tiene cabecera',
    joinsLines: 'Una pista puede ocupar varias líneas',
    sheet: 'Hoja',
    group: 'Grupo',
    everyGroup: 'Todos los grupos',
    separator: 'Separador',
    otherSeparator: 'Otro',
    ownSeparator: 'Separado por',
    separators: {
      '\t': 'Tabulador',
      ',': 'Coma',
      ';': 'Punto y coma',
      '|': 'Barra vertical',
      ' - ': 'Raya',
      ':': 'Dos puntos',
      '=': 'Signo igual',
      '-': 'Guion',
      '  ': 'Varios espacios',
      ' ': 'Espacio',
      '': 'Ninguno'
    },
    encoding: 'Codificación',
    encodingHint: (name) =>
      `Se leyó como ${name}. Si las letras se ven mal, elige otra codificación.`,
    encodings: {
      'utf-8': 'Unicode (UTF-8)',
      'utf-16le': 'Unicode (UTF-16 LE)',
      'utf-16be': 'Unicode (UTF-16 BE)',
      'windows-1252': 'Occidental (Windows-1252)',
      macintosh: 'Occidental (Mac Roman)',
      'windows-1250': 'Centroeuropeo (Windows-1250)',
      'iso-8859-2': 'Centroeuropeo (ISO 8859-2)',
      'windows-1251': 'Cirílico (Windows-1251)',
      'koi8-r': 'Cirílico (KOI8-R)',
      'iso-8859-5': 'Cirílico (ISO 8859-5)',
      'x-mac-cyrillic': 'Cirílico (Mac)',
      'windows-1253': 'Griego (Windows-1253)',
      'iso-8859-7': 'Griego (ISO 8859-7)',
      'windows-1254': 'Turco (Windows-1254)',
      'windows-1257': 'Báltico (Windows-1257)',
      'windows-1255': 'Hebreo (Windows-1255)',
      'windows-1256': 'Árabe (Windows-1256)'
    }
  },
  listEditorReader: {
    problem: (problem) =>
      ({
        'no-words': 'No hay palabras en esta lista. Pon una palabra o frase en cada línea.',
        'too-many-entries': `${tooManyEntries()} Divídela en listas más cortas.`,
        'too-many-cells': `${pastLimit(`${number(LIMITS.listCells)} celdas`)} ${KEEP_LESS}`,
        'too-many-columns': `${pastLimit(`${number(LIMITS.listColumns)} columnas`)} ${KEEP_LESS}`,
        'too-many-elements': `${pastLimit(`${number(LIMITS.listXmlElements)} elementos XML`)} ${PASTE_THEM}`,
        'too-long': `Cada línea supera el límite de ${number(LIMITS.listEntryCharacters)} caracteres. Pon una palabra por línea o elige un separador.`,
        'too-large': `${pastLimit(size(LIMITS.listFileBytes))} ${KEEP_LESS}`,
        'unpacks-too-large': `Una vez descomprimido, este archivo supera el límite de ${size(LIMITS.listUnpackedBytes)}. ${PASTE_THEM}`,
        'damaged-zip':
          'Este documento, libro o archivo zip está dañado o cortado. Guárdalo de nuevo y vuelve a intentarlo.',
        'damaged-json': 'Este JSON está dañado o cortado. Revisa sus comas, comillas y corchetes.',
        'damaged-xml':
          'Este archivo KVTML está dañado o cortado. Guárdalo de nuevo y vuelve a intentarlo.',
        'not-text':
          'Con esta codificación, el archivo no es texto. Si es una lista de palabras, elige UTF-16 en «Codificación».',
        pdf: `Esto es un PDF. ${PASTE_THEM}`,
        picture: 'Esto es una imagen. Escribe o pega aquí sus palabras.',
        'old-office':
          'Es un archivo .doc o .xls antiguo, o tiene contraseña. Guárdalo como .docx o .xlsx, sin contraseña.',
        'rich-text': 'Es un documento RTF. Guárdalo como .docx o pega aquí las palabras.',
        markup: `Es una página web o XML, no una lista de palabras. ${PASTE_THEM}`,
        'other-zip':
          'Es un zip de otro tipo, como Pages, Numbers, .odt o un paquete de Anki. Expórtalo como .docx, .xlsx o texto sin formato.',
        backup: 'Es una copia de seguridad de Hangman. Impórtala en la página «Tu historial».'
      })[problem]
  }
} satisfies Partial<LaterMessages>;

import { LIMITS } from '#lib/rules/limits.ts';
import { count, languageName, list, number, size } from '../wording.ts';
import { words } from './counts.ts';

const PARTS = { word: 'Das Wort oder der Satz', clue: 'Der Hinweis', name: 'Der Name' };
const NO_ANSWER = 'Der Speicher dieses Browsers antwortet nicht.';
const PASTE_THEM = 'Kopiere die Wörter und füge sie hier ein.';
const KEEP_LESS = 'Behalte nur die Wörter und Hinweise.';
const SEND_FILE = 'Verschicke stattdessen die Datei: Sie lässt sich auf dieser Seite öffnen.';

const rows = (all: number): string => count(all, 'Zeile', 'Zeilen');
const onLine = (line: number, text: string): string => `Zeile ${line}: ${text}`;
const pastLimit = (limit: string): string => `Diese Liste überschreitet die Grenze von ${limit}.`;
const tooManyEntries = (): string => pastLimit(`${number(LIMITS.listEntries)} Einträgen`);
const lacks = (language: string, letter: string): string =>
  `${languageName(language)} hat keinen Buchstaben „${letter}“`;
const wouldFit = (code?: string): string =>
  code
    ? `${languageName(code)} würde passen.`
    : 'Keine der Sprachen hier hat alle seine Buchstaben.';

const listsProblem: LaterMessages['listsProblem'] = {
  problem(problem) {
    switch (problem.code) {
      case 'missing':
        return 'Das Wort fehlt.';
      case 'too-long':
        return `${PARTS[problem.part]} hat ${number(problem.length)} Zeichen, erlaubt sind ${problem.limit}.`;
      case 'lost-letter':
        return 'Beim Speichern ging ein Buchstabe verloren. Er erscheint als „�“.';
      case 'foreign-letter':
        return `Es enthält Buchstaben außerhalb von A bis Z, etwa „${problem.letter}“.`;
      case 'lacked-letter':
        return `${lacks(problem.language, problem.letter)}. ${wouldFit(problem.fitting)}`;
      case 'joined-letters':
        return `Arabisch und ähnliche Schriften verbinden ihre Buchstaben, etwa „${problem.letter}“. Sie passen daher nicht in einzelne Felder, aber in einen Hinweis.`;
      case 'no-alphabet':
        return `„${problem.letter}“ stammt aus einer Schrift ohne einzelne Buchstaben zum Raten. In einem Hinweis darf es stehen.`;
      case 'no-letters':
        return 'Es hat keine Buchstaben zum Raten.';
    }
  },
  folded: ({ letter, key, language, fitting }) =>
    `${lacks(language, letter)}, darum deckt ihn die Taste ${key} auf. ${wouldFit(fitting)}`
};

/** The list editor, and its reader of files. */
export const editor = {
  listsProblem,
  listEditor: {
    name: 'Wortlisten',
    pageTitle: 'Wortlisten · Hangman',
    description: 'Füge die Lernwörter der Woche ein und spiele sie mit der Klasse. Ohne Konto.',
    opening: 'Die Liste wird geöffnet…',
    notOpened: `Diese Liste ließ sich nicht öffnen: ${NO_ANSWER}`,
    notHere:
      'Diese Liste ist nicht in diesem Browser. Sie wurde gelöscht oder auf einem anderen Gerät erstellt.',
    notShown: `Deine Listen lassen sich nicht anzeigen: ${NO_ANSWER}`,
    aNewList: 'Eine neue Liste',
    editing: (title) => `„${title}“ bearbeiten`,
    newList: 'Neue Liste',
    readyMade: 'Fertige Listen',
    paste: 'Füge deine Wörter ein',
    pasteMore: 'Weitere Wörter für diese Liste einfügen',
    pasteExample: 'Vulkan - Ein Berg, der Feuer spuckt\nGletscher\nKorallenriff',
    pasteHint:
      'Eins pro Zeile oder mit Kommas dazwischen. Nach einem Strich, Doppelpunkt oder Tabulator kann ein Hinweis folgen.',
    file: 'Datei',
    fileHint: () =>
      `Word, Excel, LibreOffice Calc, CSV, Text, Quizlet, Anki, KVTML oder JSON, bis ${size(LIMITS.listFileBytes)}.`,
    fileNotOpened: 'Diese Datei ließ sich nicht öffnen.',
    readerNotLoaded:
      'Der Teil, der Dateien liest, konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.',
    addedFrom: (file) => `Aus „${file}“ hinzugefügt.`,
    removeFile: 'Ihre Zeilen entfernen',
    preview: 'Vorschau',
    ready: (all) => `${words(all)} bereit.`,
    added: (all) => `${count(all, 'neue Zeile', 'neue Zeilen')} am Ende.`,
    duplicates: (all) => `${count(all, 'doppelte Zeile entfernt', 'doppelte Zeilen entfernt')}.`,
    unplayable: (all) => `Erst nach einer Korrektur spielbar: ${rows(all)}.`,
    givenAway: (all) =>
      `${count(all, 'Hinweis enthält seine', 'Hinweise enthalten ihre')} eigene Lösung.`,
    unusedColumns: (names) => `Nicht verwendet: ${list(names)}.`,
    removedWord: (word) => `„${word}“ entfernt.`,
    removedRows: (all) => `${rows(all)} entfernt.`,
    undo: 'Rückgängig',
    fixLine: (line) => `Zeile ${line} korrigieren`,
    addRow: 'Zeile hinzufügen',
    swap: 'Wort und Hinweis tauschen',
    swapNew: 'Wort und Hinweis in den neuen Zeilen tauschen',
    wordAt: (line) => `Wort in Zeile ${line}`,
    clueAt: (line) => `Hinweis in Zeile ${line}`,
    noClue: 'Kein Hinweis',
    clue: {
      unknown: 'Hinweis',
      below: 'Wie unten',
      removed: 'Die Kinder bekommen keinen Hinweis.',
      change: 'Ändern',
      remove: 'Entfernen',
      restore: 'Zurückholen',
      actAt: (act, line) => `${act}: Hinweis aus dem Wörterbuch für Zeile ${line}`
    },
    dropLine: (line) => `Zeile ${line} entfernen`,
    dropRow: 'Diese Zeile entfernen',
    rowProblem: (line, problem) =>
      onLine(
        line,
        problem.code === 'repeats'
          ? `Sie wiederholt Zeile ${problem.line}.`
          : listsProblem.problem(problem)
      ),
    rowFolded: (line, folded) => onLine(line, listsProblem.folded(folded)),
    rowWarnings: {
      'gives-away': 'Der Hinweis enthält die Lösung.',
      garbled: 'Einige Buchstaben wurden beim Speichern offenbar verfälscht.'
    },
    leftOut: 'Ausgelassen',
    reasons: {
      title: 'Titel',
      heading: 'Überschrift',
      header: 'Kopfzeile',
      comment: 'Kommentar',
      divider: 'Trennlinie',
      prose: 'gehört nicht zur Liste',
      duplicate: 'doppelt',
      'extra column': 'nichts in den gewählten Spalten',
      'too long': 'viel zu lang',
      'other group': 'andere Gruppe',
      'you fixed or dropped it': 'von dir korrigiert oder entfernt'
    },
    leftOutLine: (line, reason, text) =>
      `Zeile ${line} wurde ausgelassen${reason ? ` (${reason})` : ''}: „${text}“`,
    takeBack: 'Als Wort verwenden',
    takeBackLine: (line) => `Als Wort verwenden: Zeile ${line}`,
    moreLeftOut: (all) =>
      `${count(all, 'weitere ausgelassene Zeile', 'weitere ausgelassene Zeilen')} zeigen`,
    playOrShare: 'Spielen oder teilen',
    listName: 'Name',
    play: 'Liste spielen',
    project: 'Am Beamer',
    createLink: 'Link erstellen',
    save: 'Speichern',
    exportCsv: 'CSV exportieren',
    print: 'Drucken',
    clueKind: 'Art des Hinweises',
    clueKinds: {
      written: 'Geschrieben',
      spoken: 'Gesprochen',
      picture: 'Ein Bild, wenn es eins gibt',
      none: 'Keiner'
    },
    clueKindEffects: {
      spoken:
        'Das Gerät jedes Kindes spricht das Wort, und „Tipp“ zeigt den geschriebenen Hinweis. Ein Gerät ohne Stimme für die Sprache zeigt ihn sofort.',
      picture:
        'Die Vorschau zeigt, welche Wörter ein Bild haben. Bei ihnen gibt „Tipp“ den geschriebenen Hinweis. Die anderen zeigen ihn sofort.',
      none: 'Die Kinder sehen den geschriebenen Hinweis nur, wenn sie einen Tipp nehmen.'
    },
    noVoiceHere: 'Dieses Gerät hat keine Stimme für die Sprache der Liste.',
    asksSpelling: 'Jedes Wort nach seiner Runde auswendig schreiben',
    pictureShown: 'Die Kinder sehen dieses Bild.',
    download: 'Datei herunterladen',
    standings: {
      saved: 'Auf diesem Gerät gespeichert.',
      unsaved: 'Noch nicht gespeichert.',
      outdated:
        'Diese Liste wurde inzwischen woanders geändert. „Speichern“ legt deine Fassung als Kopie an.',
      gone: 'Diese Liste wurde von diesem Gerät gelöscht. „Speichern“ legt sie wieder an.',
      unknown: `Die Liste bleibt vielleicht nicht erhalten: ${NO_ANSWER}`
    },
    notSaved:
      'Die Liste wurde nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.',
    linkTooLong: (characters) =>
      `Diese Liste ist zu lang für einen Link. Er hätte ${number(characters)} Zeichen, und ab ${number(LIMITS.linkCharacters)} werden Links abgeschnitten. ${SEND_FILE}`,
    tooLargeForLink: () =>
      `Diese Liste ist zu lang für einen Link. Er fasst höchstens ${size(LIMITS.unpackedLinkBytes)} und ${number(LIMITS.linkCharacters)} Zeichen. ${SEND_FILE}`,
    listProblem(problem) {
      switch (problem.code) {
        case 'unread-text':
          return 'Der Text im Feld oben ist nicht lesbar. Korrigiere ihn oder leere das Feld.';
        case 'no-words':
          return 'Die Liste hat keine spielbaren Wörter.';
        case 'too-many':
          return tooManyEntries();
        default:
          return listsProblem.problem(problem);
      }
    },
    wordCount: words,
    firstWords: (first, hasMore) => first.join(', ') + (hasMore ? '…' : ''),
    moment: (at) => new Date(at).toLocaleString('de', { dateStyle: 'medium', timeStyle: 'short' }),
    saved: {
      title: 'Gespeicherte Listen',
      play: 'Spielen',
      playList: (title) => `Spielen: ${title}`,
      edit: 'Ändern oder teilen',
      editList: (title) => `Ändern oder teilen: ${title}`,
      delete: 'Löschen',
      deleteList: (title) => `Löschen: ${title}`,
      question: 'Diese Liste löschen?',
      effect: (title) => `„${title}“ und dein Fortschritt darin werden entfernt.`
    },
    drafts: {
      title: 'Entwürfe',
      changesTo: (title) => `Änderungen an „${title}“`,
      resume: 'Fortsetzen',
      resumeDraft: (title) => `Fortsetzen: ${title}`,
      discard: 'Verwerfen',
      discardDraft: (title) => `Verwerfen: ${title}`,
      question: 'Diesen Entwurf verwerfen?',
      effect: (title) => `Was von „${title}“ nicht gespeichert ist, wird entfernt.`
    }
  },
  listEditorChoices: {
    choices: 'So wurde es gelesen',
    changedRowsStay: 'Wenn du neu wählst, bleiben die Zeilen, die du geändert hast, wie sie sind.',
    words: 'Wörter stehen in',
    clues: 'Hinweise stehen in',
    column: (place, example) => `Spalte ${place} (${example})`,
    everyColumn: 'Jeder Spalte',
    noColumn: 'Keiner Spalte',
    header: 'Es gibt eine Kopfzeile',
    joinsLines: 'Ein Hinweis kann mehrere Zeilen haben',
    sheet: 'Tabellenblatt',
    group: 'Gruppe',
    everyGroup: 'Alle Gruppen',
    separator: 'Trennzeichen',
    otherSeparator: 'Anderes',
    ownSeparator: 'Getrennt durch',
    separators: {
      '\t': 'Tabulator',
      ',': 'Komma',
      ';': 'Semikolon',
      '|': 'Senkrechter Strich',
      ' - ': 'Strich',
      ':': 'Doppelpunkt',
      '=': 'Gleichheitszeichen',
      '-': 'Bindestrich',
      '  ': 'Mehrere Leerzeichen',
      ' ': 'Leerzeichen',
      '': 'Keines'
    },
    encoding: 'Kodierung',
    encodingHint: (name) =>
      `Gelesen als ${name}. Sehen Buchstaben falsch aus, wähle eine andere Kodierung.`,
    encodings: {
      'utf-8': 'Unicode (UTF-8)',
      'utf-16le': 'Unicode (UTF-16 LE)',
      'utf-16be': 'Unicode (UTF-16 BE)',
      'windows-1252': 'Westlich (Windows-1252)',
      macintosh: 'Westlich (Mac Roman)',
      'windows-1250': 'Mitteleuropäisch (Windows-1250)',
      'iso-8859-2': 'Mitteleuropäisch (ISO 8859-2)',
      'windows-1251': 'Kyrillisch (Windows-1251)',
      'koi8-r': 'Kyrillisch (KOI8-R)',
      'iso-8859-5': 'Kyrillisch (ISO 8859-5)',
      'x-mac-cyrillic': 'Kyrillisch (Mac)',
      'windows-1253': 'Griechisch (Windows-1253)',
      'iso-8859-7': 'Griechisch (ISO 8859-7)',
      'windows-1254': 'Türkisch (Windows-1254)',
      'windows-1257': 'Baltisch (Windows-1257)',
      'windows-1255': 'Hebräisch (Windows-1255)',
      'windows-1256': 'Arabisch (Windows-1256)'
    }
  },
  listEditorReader: {
    problem: (problem) =>
      ({
        'no-words':
          'In dieser Liste stehen keine Wörter. Schreibe in jede Zeile ein Wort oder einen Satz.',
        'too-many-entries': `${tooManyEntries()} Teile sie in kürzere Listen auf.`,
        'too-many-cells': `${pastLimit(`${number(LIMITS.listCells)} Zellen`)} ${KEEP_LESS}`,
        'too-many-columns': `${pastLimit(`${number(LIMITS.listColumns)} Spalten`)} ${KEEP_LESS}`,
        'too-many-elements': `${pastLimit(`${number(LIMITS.listXmlElements)} XML-Elementen`)} ${PASTE_THEM}`,
        'too-long': `Jede Zeile überschreitet die Grenze von ${number(LIMITS.listEntryCharacters)} Zeichen. Schreibe ein Wort pro Zeile oder wähle ein Trennzeichen.`,
        'too-large': `${pastLimit(size(LIMITS.listFileBytes))} ${KEEP_LESS}`,
        'unpacks-too-large': `Entpackt überschreitet diese Datei die Grenze von ${size(LIMITS.listUnpackedBytes)}. ${PASTE_THEM}`,
        'damaged-zip':
          'Dieses Dokument, diese Tabelle oder ZIP-Datei ist beschädigt oder abgeschnitten. Speichere sie neu und versuche es noch einmal.',
        'damaged-json':
          'Dieses JSON ist beschädigt oder abgeschnitten. Prüfe Kommas, Anführungszeichen und Klammern.',
        'damaged-xml':
          'Diese KVTML-Datei ist beschädigt oder abgeschnitten. Speichere sie neu und versuche es noch einmal.',
        'not-text':
          'In dieser Kodierung ist die Datei kein Text. Falls sie eine Wortliste ist, wähle unter „Kodierung“ UTF-16.',
        pdf: `Das ist ein PDF. ${PASTE_THEM}`,
        picture: 'Das ist ein Bild. Tippe seine Wörter hier ein.',
        'old-office':
          'Das ist eine alte .doc- oder .xls-Datei oder eine mit Passwort. Speichere sie ohne Passwort als .docx oder .xlsx.',
        'rich-text':
          'Das ist ein RTF-Dokument. Speichere es als .docx oder füge die Wörter hier ein.',
        markup: `Das ist eine Webseite oder XML, keine Wortliste. ${PASTE_THEM}`,
        'other-zip':
          'Das ist eine ZIP-Datei anderer Art, etwa Pages, Numbers, .odt oder ein Anki-Paket. Exportiere sie als .docx, .xlsx oder reinen Text.',
        backup: 'Das ist eine Hangman-Sicherung. Importiere sie auf der Seite „Deine Bilanz“.'
      })[problem]
  }
} satisfies Partial<LaterMessages>;

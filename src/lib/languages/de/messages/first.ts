import type { FormKind, PartOfSpeech } from '#lib/rules/entry.ts';
import type { Difficulty, Rarity } from '#lib/rules/presets.ts';
import type { Topic } from '#lib/rules/topics.ts';
import { capitalize, named } from '../../wording.ts';
import { count, date, languageName, list, number } from '../wording.ts';
import { days, lives, points, words } from './counts.ts';

const FORM_NAMES: Record<FormKind, string> = {
  plural: 'Plural',
  present: '3. Person Singular',
  past: 'Vergangenheit',
  participle: 'Partizip Perfekt',
  gerund: '-ing-Form',
  comparative: 'Komparativ',
  superlative: 'Superlativ',
  spelling: 'andere Schreibweise'
};
const OUTCOMES = { won: 'gewonnen', lost: 'verloren', playing: 'nicht beendet' };
const RETRY = 'Prüfe die Verbindung und versuche es noch einmal.';

const due = (all: number): string => `${words(all)} fällig`;

/** What a round's first paint needs. It counts toward the entrances' bytes. */
export const messages: FirstMessages = {
  shell: {
    name: 'Hangman',
    title: (page) => `${page} · Hangman`,
    menu: 'Menü',
    tooOld: 'Dieser Browser ist zu alt für Hangman. Aktualisiere ihn oder nimm einen anderen.',
    untranslated:
      'Deine Sprache ist noch nicht auf diesem Gerät. Das Spiel ist vorerst auf Englisch.',
    menuFailed: 'Das Menü konnte nicht geladen werden.',
    play: 'Spielen',
    playHangman: 'Jetzt spielen',
    notices: 'Meldungen',
    later: 'Später',
    dismiss: 'Schließen',
    troubles: {
      'not-kept':
        'Dein Spielstand wird nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.',
      'set-aside':
        'Einige Daten waren beschädigt oder aus einer neueren Version. Sie wurden beiseitegelegt.'
    },
    notFound: 'Seite nicht gefunden',
    noSuchPage: 'Unter dieser Adresse gibt es keine Seite.',
    notLoaded: 'Diese Seite wurde nicht geladen',
    reloadAdvice: 'Prüfe die Verbindung und lade die Seite neu. Deine Runde ist gespeichert.'
  },
  ui: {
    close: 'Schließen',
    cancel: 'Abbrechen',
    tryAgain: 'Noch einmal',
    partFailed: `Das konnte nicht geladen werden. ${RETRY}`,
    qrCode: 'QR-Code des Links'
  },
  board: {
    newGame: 'Neues Spiel',
    loading: 'Das Wort wird geladen…',
    letters: 'Buchstaben',
    pressedKey: (letter, isHit) => `${letter}, ${isHit ? 'Treffer' : 'Fehler'}`,
    takesLetters: (first, last) => `In dieser Runde gelten die Buchstaben ${first} bis ${last}.`,
    lives: 'Leben',
    heartsLeft: (left, all) => `noch ${left} von ${all}`,
    lastWords: (all) => (all > 1 ? 'Letzte Wörter' : 'Letztes Wort'),
    solve: 'Lösen',
    hint: 'Tipp',
    definitionHint: (price) =>
      `Tipp: die Bedeutung zeigen, ${price ? `für ${price}` : 'kostenlos'}`,
    hintNames: {
      letter: 'Tipp: einen Buchstaben aufdecken, für ein Leben',
      'last-life': 'Tipp: keiner mehr, er würde das letzte Leben kosten',
      'last-letter': 'Tipp: keiner mehr, er würde das Wort lösen'
    },
    hintNotes: {
      letter: 'Der nächste Tipp zeigt einen Buchstaben und kostet ein Leben.',
      'last-life': 'Kein Tipp mehr: Er würde dein letztes Leben kosten.',
      'last-letter': 'Kein Tipp mehr: Er würde das Wort lösen.'
    },
    clue: 'Hinweis',
    spokenClue: (clue) => `Hinweis: ${clue}`,
    loadingDefinition: 'Die Bedeutung wird geladen…',
    definitionFailed:
      'Die Bedeutung konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.',
    noDefinition: 'Dazu steht nichts im Wörterbuch.',
    wordsFailed: `Die Wörter konnten nicht geladen werden. ${RETRY}`,
    resultFailed: `Das Ergebnis konnte nicht geladen werden. ${RETRY}`,
    projectorFailed: `Die Beamer-Leiste konnte nicht geladen werden. ${RETRY}`,
    retry: 'Noch einmal',
    nextWord: 'Weiter',
    newRound: 'Neue Runde.',
    blank: 'Lücke',
    lengths: (lengths) =>
      lengths.length === 1
        ? `${count(lengths[0], 'Buchstabe', 'Buchstaben')}.`
        : `${words(lengths.length)} mit ${list(lengths)} Buchstaben.`,
    spelledWord: (place, letters) => `Wort ${place}: ${letters}.`,
    livesLeft: (left) => `Noch ${lives(left)}.`,
    letterIsAt(letter, places) {
      const found = places.flatMap((at, word) => {
        const name = places.length === 1 ? 'im Wort' : `in Wort ${word + 1}`;
        return at.length ? `${name}, ${at.length === 1 ? 'Stelle' : 'Stellen'} ${list(at)}` : [];
      });
      return `${letter} ist ${found.join('; ')}.`;
    },
    letterIsNowhere: (letter, all) =>
      `${letter} ${all === 1 ? 'ist nicht im Wort' : 'ist in keinem Wort'}.`,
    triedAlready: (letter) => `${letter} hast du schon probiert.`,
    hinted: (finding) => `Tipp: ${finding}`,
    notTheAnswer: 'Das ist nicht die Lösung.',
    solved: (left) => `Gelöst, mit ${lives(left)} übrig`,
    revealed: 'Aufgedeckt',
    outOfTime: 'Die Zeit ist um',
    outOfLives: 'Keine Leben mehr',
    answerIs: (answer) => `Die Lösung ist ${answer}.`
  },
  gallows: {
    name: 'Galgen',
    stamp: 'FREI',
    drawn: (lost, all) => `Der Galgen, ${lost} von ${all} Teilen gezeichnet`,
    freed: 'Der Galgen mit dem Stempel „frei“, daneben steht die befreite Figur'
  },
  snowman: {
    name: 'Schneemann',
    stamp: 'COOL',
    melting: (lost, all) => `Der Schneemann, ${lost} von ${all} Teilen geschmolzen`,
    restored: 'Der Schneemann, wieder ganz, mit dem Stempel „cool“'
  },
  dictionary: {
    difficulty: 'Schwierigkeit',
    difficultyName: named<Difficulty>({ easy: 'Leicht', moderate: 'Mittel', hard: 'Schwer' }),
    rarity: 'Seltenheit',
    rarityName: named<Rarity>({
      1: 'alltäglich',
      2: 'bekannt',
      3: 'weniger häufig',
      4: 'ungewöhnlich',
      5: 'selten'
    }),
    rarityLevel: (rarity) => `${rarity} von 5`,
    topic: 'Thema',
    topicName: named<Topic>({
      animals: 'Tiere',
      body: 'Körper',
      clothes: 'Kleidung',
      feelings: 'Gefühle',
      food: 'Essen',
      home: 'Zuhause',
      jobs: 'Berufe',
      music: 'Musik',
      nature: 'Natur',
      places: 'Orte',
      plants: 'Pflanzen',
      school: 'Schule',
      science: 'Wissenschaft',
      sports: 'Sport',
      tools: 'Werkzeug',
      transport: 'Verkehr'
    }),
    partOfSpeech: named<PartOfSpeech>({
      noun: 'Nomen',
      verb: 'Verb',
      adjective: 'Adjektiv',
      adverb: 'Adverb',
      preposition: 'Präposition',
      conjunction: 'Konjunktion',
      pronoun: 'Pronomen',
      determiner: 'Begleiter',
      interjection: 'Ausruf'
    }),
    formName: (kind) => FORM_NAMES[kind],
    formOf(forms, word) {
      const names =
        forms[0].kind === 'spelling' && forms[0].isBritish
          ? ['britische Schreibweise']
          : forms.map(({ kind }) => FORM_NAMES[kind]);
      return `${list([...new Set(names)])} von ${word}`;
    },
    quoted: (example) => `„${example}“`,
    gloss: 'Auf Englisch:',
    listen: 'Anhören',
    listenTo: (word) => `${word} anhören`
  },
  lists: { untitled: 'Wortliste', copyMark: ' (Kopie)' },
  free: {
    description: 'Errate das Wort, bevor dir die Leben ausgehen.',
    heading: 'Errate das Wort',
    shareTitle: (difficulty) => `Hangman, ${difficulty.toLowerCase()}`,
    widened: (topic) =>
      `Zu „${topic}“ passen zu wenige Wörter dieser Seltenheit und Länge. Die Auswahl wurde erweitert.`
  },
  daily: {
    name: 'Tageswort',
    description: 'Ein Wort am Tag, für alle dasselbe. Sechs Leben und ein Versuch.',
    daily: 'Tageswort',
    number: (place) => (place ? `Nr. ${place}` : 'Vorab'),
    date: 'Datum',
    formatDate: date,
    shareTitle: (place, day) => `Hangman ${place ? `#${place}` : day}`,
    streak: (all) => `Serie: ${days(all)}.`,
    newWordAtMidnight: 'Um Mitternacht kommt ein neues Wort.',
    archiveDoesNotCount: 'Frühere Tage zählen nicht für die Serie.',
    newDay: 'Ein neuer Tag hat begonnen.',
    playToday: 'Das Wort von heute spielen',
    finishYesterday: 'Wort von gestern beenden',
    keepPlaying: 'Weiterspielen',
    anotherDay: 'Anderer Tag',
    noWord: 'Kein Wort für dieses Datum',
    todaysWord: 'Das Wort von heute',
    problem: (problem, first) =>
      ({
        malformed: `Das ist kein Datum. Schreibe Jahr, Monat und Tag, etwa ${first}.`,
        future: 'Dieses Datum liegt in der Zukunft. Sein Wort erscheint an diesem Tag.',
        'too-early': `Dieses Datum liegt vor dem ersten Wort des Tages am ${date(first)}.`
      })[problem],
    archive: 'Archiv',
    earlierDays: 'Frühere Tage',
    earlier: 'Früher',
    later: 'Später',
    day: (day, status) => `${date(day)}, ${OUTCOMES[status ?? 'playing']}`,
    onlyTodayCounts: 'Nur das Wort von heute zählt für die Serie.'
  },
  challenge: {
    challengeAFriend: 'Jemanden herausfordern',
    heading: 'Ein Duell',
    description: 'Jemand hat ein Wort für dich ausgesucht. Findest du es?',
    puzzle: (language) => (language ? capitalize(languageName(language)) : 'Rätsel'),
    challenge: 'Duell',
    friend: 'Gegner',
    toBeat: (left) => (left ? lives(left) : 'Verloren'),
    shareTitle: 'Hangman-Duell',
    challengeBack: 'Revanche',
    playAgain: 'Nochmal'
  },
  list: {
    name: 'Eine Wortliste',
    wordLists: 'Wortlisten',
    description: 'Spiele eine Liste durch, eine Runde für jedes Wort.',
    list: (language) => (language ? capitalize(languageName(language)) : 'Liste'),
    word: 'Wort',
    position: (place, all) => `${number(place)} von ${number(all)}`,
    seeSummary: 'Zur Übersicht',
    spellIt: 'Auswendig schreiben',
    restart: 'Neustart',
    restartQuestion: 'Die Liste neu anfangen?',
    restartEffect: 'Die Liste beginnt wieder beim ersten Wort.'
  },
  practice: {
    name: 'Üben',
    description:
      'Verpasste und gemerkte Wörter kommen mit ihrer Bedeutung wieder, bis du sie kannst.',
    heading: 'Übe deine Wörter',
    due,
    tileName: 'Üben',
    pitch: 'Verpasste Wörter',
    nothingDue: 'Heute nichts fällig',
    link: (all) => (all ? `Üben: ${due(all)}` : 'Üben'),
    dueToday: 'Heute fällig',
    left: (all) => `Noch ${words(all)}`,
    language: 'Sprache',
    finish: 'Fertig',
    noneDue: 'Kein Wort ist fällig',
    comingBack: (all, wait) =>
      `${count(all, 'Wort kommt', 'Wörter kommen')} ${wait === 1 ? 'morgen' : `in ${number(wait)} Tagen`} wieder.`,
    learning: (all) => `Du lernst gerade ${words(all)}.`,
    howWordsCome:
      'Hierher kommt jedes Wort, das du verpasst oder dir auf seiner Seite merkst. Mit jedem Treffer wird die Pause länger, bis du es kannst.',
    yourRecord: 'Deine Bilanz'
  },
  run: {
    name: 'Marathon',
    description:
      'Ein Wort nach dem anderen, mit zehn Herzen. Die Wörter werden seltener und bringen mehr Punkte.',
    pitch: 'Wie weit kommst du?',
    word: 'Wort',
    score: 'Punkte',
    number,
    rules: 'Zehn Herzen für alles. Jedes Wort bringt welche zurück, frühes Lösen gibt einen Bonus.',
    worth: (all) => `Wert: ${number(all)}`,
    hintPrice: (all) => `Tipp −${all}`,
    points,
    spokenWin: (all, score) => `${points(all)}. Insgesamt ${number(score)}.`,
    spokenEnd: (score) => `Der Marathon ist vorbei: ${points(score)}.`,
    earned: (all) => `+${points(all)}`,
    heartsBack: (hearts) => ` und ${count(hearts, 'Herz', 'Herzen')} zurück`,
    parts: { word: 'Wort', hearts: 'Herzen', solve: 'Früh gelöst', definition: 'Bedeutung' },
    rarerNext: 'Jetzt kommen seltenere Wörter.',
    seeSummary: 'Zur Übersicht'
  },
  trickster: {
    name: 'Schlitzohr',
    description:
      'Das Spiel hat noch kein Wort gewählt. Es weicht aus, solange es kann, und lügt nie.',
    pitch: 'Das Wort weicht aus',
    standing: (won, played) => `${number(won)} von ${number(played)} gewonnen`,
    letters: 'Länge',
    wordsLeft: 'Wörter',
    number,
    rules: 'Noch steht kein Wort fest. Das Schlitzohr weicht aus, solange es kann, und lügt nie.',
    fewLeft: (left) => `Es hat nur noch ${words(left)} und weicht beim Lösen aus, solange es kann.`,
    cornered: 'Erwischt! Es hat nur noch ein Wort und kann nicht mehr ausweichen. Finde es!',
    spokenLeft: (left) => `Es hat noch ${words(left)}.`,
    shareTitle: 'Hangman Schlitzohr',
    corneredIn: (moves) => `Du hast es in ${count(moves, 'Zug', 'Zügen')} erwischt.`,
    corneredButLost: 'Knapp! Es hatte nur noch ein Wort.',
    gotAway: (left, some) =>
      `Es ist entwischt und hatte noch ${words(left)}${left > some.length ? ', etwa' : ':'} ${list(some)}.`,
    trail: 'So schrumpften seine Wörter',
    words,
    solve: 'Lösen'
  }
};

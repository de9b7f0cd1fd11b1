import { HAND_IN_LIMITS } from '#lib/rules/handInLimits.ts';
import { LIMITS } from '#lib/rules/limits.ts';
import { count, date, languageName, list, number, percent, size } from '../wording.ts';
import { days, hints, points, words } from './counts.ts';

const LUCK = {
  good: 'Du hattest Glück',
  even: 'Dein Glück war mittelmäßig',
  bad: 'Du hattest Pech'
};
const seconds = (all: number): string => count(all, 'Sekunde', 'Sekunden');

/** All that surrounds a round: its setup, its result, and each mode's ending. */
export const playing = {
  freeStart: {
    name: 'Freies Spiel',
    description:
      'Errate das Wort und lerne, was es bedeutet. Kostenlos, ohne Werbung und ohne Konto. Es läuft offline, und jedes Wort passt ins Klassenzimmer.',
    motto: 'Errate das Wort.',
    mottoEnd: 'Lerne, was es bedeutet.',
    needsScript: 'Das Spiel braucht JavaScript, das in diesem Browser ausgeschaltet ist.',
    startGame: 'Spiel starten',
    resume: 'Weiterspielen',
    preset: ({ min, max }, rarity, lives) =>
      `${min} ${max === min + 1 ? 'oder' : 'bis'} ${max} Buchstaben, ${rarity}e Wörter, ${lives} Leben`,
    moreOptions: 'Mehr Optionen',
    wordCount: words,
    words: 'Wörter',
    lives: 'Leben',
    clock: 'Uhr',
    noClock: 'Aus',
    seconds,
    anyTopic: 'Alle',
    confirm: 'Los geht’s'
  },
  wordLanguage: {
    label: 'Sprache der Wörter',
    languageName,
    unknown: (asked, instead) =>
      `Das Spiel hat keine Wörter in der Sprache des Links, „${asked}“. Diese sind auf ${languageName(instead)}.`,
    notOnDevice: (code, instead) =>
      `Die Wörter auf ${languageName(code)} sind noch nicht auf diesem Gerät. Geh einmal online, um sie zu laden. Bis dahin sind die Wörter auf ${languageName(instead)}.`
  },
  playedBefore: {
    notice: 'Auf diesem Gerät hat das schon jemand gespielt.',
    startAgain: 'Neu anfangen',
    continueFromResult: 'Beim letzten Ergebnis weitermachen'
  },
  keys: { extraKeys: 'Buchstaben zum Tippen' },
  clock: {
    clock: 'Uhr',
    secondsLeft: (left) => `Noch ${seconds(left)}.`,
    time: (all) => `${Math.floor(all / 60)}:${String(all % 60).padStart(2, '0')}`
  },
  solve: {
    title: 'Das Wort raten',
    wholeAnswer: 'Die ganze Lösung',
    wrongGuessCosts: 'Falsch geraten kostet ein Leben.',
    missed: (letters) => `Bisher falsch: ${letters.join(', ')}`,
    typeFirst: 'Tippe zuerst deine Lösung ein.',
    guess: 'Raten',
    cancel: 'Zurück zu den Buchstaben',
    notTheAnswer: (text) => `„${text}“ ist nicht die Lösung.`,
    triedAlready: (text) => `„${text}“ hast du schon probiert.`
  },
  projector: {
    guessTheWord: 'Das Wort raten',
    reveal: 'Aufdecken',
    exit: 'Beenden',
    exitName: 'Beamer-Ansicht beenden',
    teams: 'Teams',
    teamsRule: 'Die Teams raten abwechselnd. Jeder aufgedeckte Buchstabe bringt einen Punkt.',
    numberOfTeams: 'Anzahl der Teams',
    none: 'Keine',
    done: 'Fertig',
    resetScores: 'Punkte zurücksetzen',
    scores: 'Punkte',
    team: (team) => `Team ${team}`,
    standing: (scores, next) => `Punkte: ${scores.join(', ')}. Team ${next} ist dran.`,
    winners: (teams) =>
      teams.length > 1 ? `Gleichstand der Teams ${list(teams)}` : `Team ${teams[0]} gewinnt`
  },
  result: {
    flawless: 'Fehlerfrei!',
    solved: 'Gelöst!',
    solvedOnLastLife: 'Mit dem letzten Leben gelöst!',
    answer: 'Lösung',
    hints,
    stay: 'Bleiben',
    staying: 'Du bleibst bei diesem Wort.',
    countdown: (left) => `Nächstes Wort in ${seconds(left)}. Mit „Bleiben“ behältst du dieses.`,
    sharedWin: (left, all) => `gewonnen, ${left}/${all} Leben`,
    sharedLoss: 'verloren',
    review: 'Analyse',
    loadingDictionary: 'Das Wörterbuch wird geladen…',
    dictionaryFailed:
      'Das Wörterbuch konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.',
    noVerdict:
      'Es wurde kein Buchstabe geraten. Geschick und Glück lassen sich also nicht bewerten.',
    verdict: ({ guesses, wellChosen, hits, expectedHits, luck }) =>
      `Geschick: Bei ${wellChosen} von ${count(guesses, 'Versuch', 'Versuchen')} hattest du die beste oder fast die beste Chance. ` +
      `${LUCK[luck]}: ${count(hits, 'Treffer', 'Treffer')}, und diese Buchstaben bringen sonst ${number(expectedHits, { maximumFractionDigits: 1 })}.`,
    unknownWords: (unknown) =>
      `${list(unknown.map((word) => `„${word}“`))} ${unknown.length > 1 ? 'stehen nicht' : 'steht nicht'} im Wörterbuch. Die Zahlen sind daher nur ein Anhalt: Jedes unbekannte Wort zählt als eines mehr.`,
    guess: 'Versuch',
    wordsThatFit: 'Passende Wörter',
    itsChance: 'Chance',
    bestLetter: 'Beste Wahl',
    outcomes: { hit: 'Treffer', miss: 'Fehler', hint: 'Tipp' },
    legend:
      'Der volle Balken zeigt die Chance deines Buchstabens, der gestrichelte die des besten.',
    doubt: (after, fitting, shown) =>
      `${after ? `Nach ${after}` : 'Am Anfang'} gab es noch ${count(fitting, 'passendes Wort', 'passende Wörter')}` +
      (shown < fitting ? `. Hier sind ${shown}` : ''),
    number,
    percent
  },
  shellSharing: {
    language: 'Sprache',
    languageSuggested: 'Vorgeschlagen nach den Buchstaben und deiner eigenen Sprache.',
    languageSets: 'Sie bestimmt die Tasten, die Stimme und das Wörterbuch für Hinweise.',
    languageHasNoDictionary: (code) =>
      `Sie bestimmt die Tasten und die Stimme. Für ${languageName(code)} gibt es kein Wörterbuch, also nur deine eigenen Hinweise.`,
    share: 'Teilen',
    copiedNotice: 'In die Zwischenablage kopiert.',
    copyByHand: 'Von Hand kopieren',
    cannotShare:
      'Dieser Browser kann hier weder teilen noch kopieren. Markiere den Text und kopiere ihn.',
    textToCopy: 'Text zum Kopieren',
    yourLink: 'Dein Link',
    link: 'Link',
    copy: 'Kopieren',
    copied: 'Kopiert.',
    cannotCopy: 'Dieser Browser kann hier nicht kopieren. Der Link ist zum Kopieren markiert.',
    enlarge: 'Code vergrößern',
    scanToPlay: 'Scannen und spielen',
    tooFine:
      'Dieser Code ist zu fein, um ihn quer durch den Raum zu scannen. Weniger Wörter oder Hinweise machen ihn gröber.',
    pupilsHandIn: 'Nach dem letzten Wort können die Kinder ihre Arbeit abgeben.',
    collectResults: 'Ergebnisse einsammeln',
    createLink: 'Link erstellen',
    lives: 'Leben',
    drawing: 'Zeichnung',
    clock: 'Uhr',
    noClock: 'Aus',
    seconds,
    lowerCase: 'Kleinbuchstaben',
    order: 'Reihenfolge',
    orders: { listed: 'Wie notiert', shuffled: 'Gemischt' }
  },
  links: {
    doesNotOpen: 'Dieser Link lässt sich nicht öffnen',
    problem: (problem) =>
      ({
        missing:
          'Dieser Link ist abgeschnitten: Der Teil nach dem # fehlt. Lass ihn dir noch einmal schicken.',
        damaged:
          'Dieser Link ist abgeschnitten oder verändert, sein Rätsel ist nicht lesbar. Lass ihn dir noch einmal schicken.',
        'too-new':
          'Dieser Link stammt aus einer neueren Version oder wurde verändert. Aktualisiere das Spiel und öffne ihn noch einmal.',
        'too-large': `Entpackt überschreitet dieser Link die Grenze von ${size(LIMITS.unpackedLinkBytes)}.`,
        'too-many': `Dieser Link überschreitet die Grenze von ${number(LIMITS.listEntries)} Einträgen.`,
        unplayable: `Ein Wort in diesem Link ist nicht spielbar: Es hat keine Buchstaben seiner Sprache oder mehr als ${LIMITS.phraseCharacters} Zeichen (${LIMITS.clueCharacters} für einen Hinweis).`,
        'not-saved':
          'Diese Liste ist nicht in diesem Browser gespeichert. Mit „Link erstellen“ lässt sie sich woanders spielen.'
      })[problem]
  },
  challengeCreate: {
    description: 'Wähle ein Wort und verschicke es als Link oder QR-Code.',
    introduction: 'Wähle ein Wort. Verschicke es als Link oder gib dieses Gerät weiter.',
    word: 'Wort oder Satz',
    hide: 'Beim Tippen verbergen',
    clue: 'Hinweis (freiwillig)',
    unplayable: (cause) => `Das ist nicht spielbar. ${cause}`,
    playHere: 'Auf diesem Gerät spielen'
  },
  challengeScores: {
    you: 'Du',
    friend: 'Dein Gegner',
    challenger: 'Erstes Spiel',
    replier: 'Antwort',
    notSolved: 'Nicht gelöst',
    livesLeft: (left, all) => `Noch ${left} von ${all} Leben`,
    hints: (all) => (all ? hints(all) : 'Keine Tipps'),
    verdict: (verdict, isYours) =>
      ({
        first: isYours ? 'Du gewinnst!' : 'Das erste Spiel gewinnt.',
        second: isYours ? 'Dein Gegner gewinnt.' : 'Die Antwort gewinnt.',
        draw: 'Unentschieden.',
        neither: 'Das Rätsel gewinnt.'
      })[verdict],
    sendBack: '„Teilen“ schickt beide Ergebnisse zurück.',
    heading: 'So lief das Duell',
    playAnother: 'Neues Wort',
    tryIt: 'Selbst versuchen'
  },
  dailyStanding: {
    pitch: 'Jeden Tag ein Wort',
    waiting: (place, streak) => `${place} · ${streak ? `Serie ${streak}` : 'offen'}`,
    solved: (streak) => `Gelöst · Serie ${streak}`,
    missed: (place) => `${place} · verpasst`,
    dailyStreak: 'Tagesserie',
    streakIn: (code) => `Serie auf ${languageName(code)}`,
    bestStreak: 'Beste Serie',
    dailyWords: 'Wörter des Tages',
    dailyWordsIn: (code) => `Wörter des Tages auf ${languageName(code)}`,
    streaks: (current, best) => `Serie: ${days(current)}. Rekord: ${days(best)}.`
  },
  runSummary: {
    over: 'Der Marathon ist vorbei',
    newBest: 'Neuer Rekord!',
    complete: 'Du bist im Ziel!',
    score: 'Punkte',
    bestLabel: 'Rekord',
    solved: 'Gelöst',
    number,
    comparison(score, otherBest) {
      if (!otherBest)
        return score ? 'Das gilt es zu schlagen.' : 'Löse ein Wort, dann hast du einen Rekord.';
      if (score === otherBest) return 'Gleichauf mit deinem Rekord.';
      const gap = points(Math.abs(score - otherBest));
      return score > otherBest ? `${gap} über deinem alten Rekord.` : `${gap} unter deinem Rekord.`;
    },
    newRun: 'Neuer Marathon',
    words: 'Die Wörter',
    earned: (all) => `+${number(all)}`,
    missed: 'Verpasst',
    shareLine: (marks, score, solved, link) =>
      `Hangman Marathon ${marks} ${points(score)}, ${words(solved)} ${link}`,
    best: (score) => `Rekord ${number(score)}`,
    atWord: (place) => `Bei Wort ${place}`,
    bestRuns: 'Beste Marathons',
    bestRunsIn: (code) => `Beste Marathons auf ${languageName(code)}`,
    points,
    loggedRun: (solved, day) => `${words(solved)} · ${date(day, { dateStyle: 'medium' })}`
  },
  listClue: {
    listen: 'Anhören',
    isSpoken: 'Der Hinweis wird gesprochen. Drücke „Anhören“.',
    noVoice: 'Dieses Gerät hat keine Stimme für diese Wörter, darum sind die Hinweise geschrieben.',
    picture: (description) => `Bild als Hinweis: ${description}`,
    blank: 'Lücke'
  },
  listMemory: {
    // The answer may be one of these words. Each pair says the same, and shares no word.
    heading: ['Schreibe es auswendig', 'Erinnern, dann tippen'],
    rule: ['Nur der erste Versuch zählt.', 'Du hast eine Chance.'],
    field: ['Deine Schreibweise', 'Hier eingeben'],
    check: ['Prüfen', 'Fertig'],
    listen: ['Anhören', 'Vorlesen'],
    typeFirst: ['Tippe zuerst das Wort.', 'Hier steht noch nichts.'],
    right: 'Richtig geschrieben!',
    wrong: 'Nicht ganz',
    youTyped: 'Du hast geschrieben',
    itIsSpelled: 'So schreibt man es'
  },
  listSummary: {
    score: (found, all) =>
      `Du hast ${number(found)} von ${count(all, 'Wort', 'Wörtern')} gefunden.`,
    retryMissed: 'Die verpassten wiederholen',
    playAgain: 'Die ganze Liste noch einmal',
    missed: 'Verpasst',
    found: 'Gefunden',
    spelled: (right, all) =>
      `Du hast ${number(right)} von ${number(all)} auswendig richtig geschrieben.`,
    lookAgain: 'Sieh dir noch einmal an:',
    yourName: 'Dein Name',
    handIn: 'Abgeben',
    nameProblem: (problem) =>
      problem.code === 'missing'
        ? 'Schreibe zuerst deinen Namen, damit deine Lehrkraft weiß, von wem die Arbeit ist.'
        : `Dieser Name hat ${number(problem.length)} Zeichen. Erlaubt sind ${number(HAND_IN_LIMITS.nameCharacters)}.`,
    handInFirst:
      'Gib zuerst ab. Wenn du die ganze Liste noch einmal spielst, wird dieser Versuch ersetzt.',
    firstTry: (found, all) =>
      `Deine Lehrkraft bekommt deinen ersten Versuch: ${number(found)} von ${number(all)}.`,
    tooManyWords: (all) =>
      `Diese Liste lässt sich nicht abgeben: Sie hat ${words(all)}, erlaubt sind ${number(HAND_IN_LIMITS.words)}.`,
    yourWork: 'Deine Arbeit, bereit zur Abgabe',
    showCode: 'Zeige diesen Code deiner Lehrkraft',
    fineCode: 'Zeige diesen Code deiner Lehrkraft. Ist er zu fein zum Scannen, schicke den Link.',
    noCode: 'Diese Liste ist zu lang für einen Code. Schicke deiner Lehrkraft den ganzen Link.',
    copyLink: 'Link kopieren',
    orSend: 'Link zum Verschicken',
    nextPupil: 'Nächstes Kind',
    keep: 'Diese Liste behalten',
    kept: 'Diese Liste liegt unter „Wortlisten“',
    notKept:
      'Die Liste wurde nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.'
  }
} satisfies Partial<LaterMessages>;

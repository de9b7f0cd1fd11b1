import { HAND_IN_LIMITS } from '#lib/rules/handInLimits.ts';
import { LIMITS } from '#lib/rules/limits.ts';
import { count, date, languageName, list, number, percent, size } from '../wording.ts';
import { days, hints, points, words } from './counts.ts';

const LUCK = { good: 'Tuviste suerte', even: 'Tu suerte fue normal', bad: 'Tuviste mala suerte' };
const seconds = (all: number): string => count(all, 'segundo');

/** All that surrounds a round: its setup, its result, and each mode's ending. */
export const playing = {
  freeStart: {
    name: 'Juego libre',
    description:
      'Adivina la palabra y aprende qué significa. Gratis, sin anuncios ni cuentas. Funciona sin conexión, y todas las palabras son aptas para clase.',
    motto: 'Adivina la palabra.',
    mottoEnd: 'Aprende qué significa.',
    needsScript: 'El juego necesita JavaScript, que está desactivado en este navegador.',
    startGame: 'Empezar',
    resume: 'Continuar',
    preset: ({ min, max }, rarity, lives) =>
      `${min} ${max === min + 1 ? 'u' : 'a'} ${max} letras, palabra ${rarity}, ${lives} vidas`,
    moreOptions: 'Más opciones',
    wordCount: words,
    words: 'Palabras',
    lives: 'Vidas',
    clock: 'Reloj',
    noClock: 'No',
    seconds,
    anyTopic: 'Todos',
    confirm: 'Confirmar'
  },
  wordLanguage: {
    label: 'Idioma de las palabras',
    languageName,
    unknown: (asked, instead) =>
      `El juego no tiene palabras en el idioma del enlace, «${asked}». Estas están en ${languageName(instead)}.`,
    notOnDevice: (code, instead) =>
      `Las palabras en ${languageName(code)} aún no están en este dispositivo. Conéctate una vez para descargarlas. Mientras tanto, las palabras están en ${languageName(instead)}.`
  },
  playedBefore: {
    notice: 'Alguien ya jugó a esto en este dispositivo.',
    startAgain: 'Empezar de nuevo',
    continueFromResult: 'Seguir desde el último resultado'
  },
  keys: { extraKeys: 'Letras para escribir' },
  clock: {
    clock: 'Reloj',
    secondsLeft: (left) => `Tienes ${seconds(left)}.`,
    time: (all) => `${Math.floor(all / 60)}:${String(all % 60).padStart(2, '0')}`
  },
  solve: {
    title: 'Adivinar la palabra',
    wholeAnswer: 'La respuesta completa',
    wrongGuessCosts: 'Fallar cuesta una vida.',
    missed: (letters) => `Fallos hasta ahora: ${letters.join(', ')}`,
    typeFirst: 'Escribe primero tu respuesta.',
    guess: 'Probar',
    cancel: 'Volver a las letras',
    notTheAnswer: (text) => `«${text}» no es la respuesta.`,
    triedAlready: (text) => `Ya probaste «${text}».`
  },
  projector: {
    guessTheWord: 'Adivinar la palabra',
    reveal: 'Mostrar',
    exit: 'Salir',
    exitName: 'Salir de la vista de proyector',
    teams: 'Equipos',
    teamsRule: 'Los equipos juegan por turnos y ganan un punto por cada letra que descubren.',
    numberOfTeams: 'Número de equipos',
    none: 'Ninguno',
    done: 'Listo',
    resetScores: 'Poner a cero',
    scores: 'Puntos',
    team: (team) => `Equipo ${team}`,
    standing: (scores, next) => `Puntos: ${scores.join(', ')}. Le toca al equipo ${next}.`,
    winners: (teams) =>
      teams.length > 1 ? `Empatan los equipos ${list(teams)}` : `Gana el equipo ${teams[0]}`
  },
  result: {
    flawless: '¡Perfecto!',
    solved: '¡Resuelto!',
    solvedOnLastLife: '¡Resuelto con la última vida!',
    answer: 'Respuesta',
    hints,
    stay: 'Esperar',
    staying: 'Te quedas en esta palabra.',
    countdown: (left) => `Otra palabra en ${seconds(left)}. Elige «Esperar» para quedarte en esta.`,
    sharedWin: (left, all) => `ganada, ${left}/${all} vidas`,
    sharedLoss: 'perdida',
    review: 'Análisis',
    loadingDictionary: 'Cargando el diccionario…',
    dictionaryFailed: 'No se pudo cargar el diccionario. Revisa la conexión y vuelve a intentarlo.',
    noVerdict: 'No se probó ninguna letra, así que no hay habilidad ni suerte que medir.',
    verdict: ({ guesses, wellChosen, hits, expectedHits, luck }) =>
      `Habilidad: en ${wellChosen} de ${count(guesses, 'intento')} elegiste la mejor letra, o casi. ` +
      `${LUCK[luck]}: ${count(hits, 'acierto')}, y esas letras suelen dar ${number(expectedHits, { maximumFractionDigits: 1 })}.`,
    unknownWords: (unknown) =>
      `${list(unknown.map((word) => `«${word}»`))} ${unknown.length > 1 ? 'no están' : 'no está'} en el diccionario, así que estas cifras son orientativas: cada palabra desconocida cuenta como una más.`,
    guess: 'Intento',
    wordsThatFit: 'Palabras posibles',
    itsChance: 'Prob.',
    bestLetter: 'Mejor letra',
    outcomes: { hit: 'acierto', miss: 'fallo', hint: 'pista' },
    legend:
      'La barra continua es la probabilidad de tu letra, y la discontinua, la de la mejor letra.',
    doubt: (after, fitting, shown) =>
      `${after ? `Tras la ${after}` : 'Al principio'} había ${count(fitting, 'palabra posible', 'palabras posibles')}` +
      (shown < fitting ? `. Aquí tienes ${shown}` : ''),
    number,
    percent
  },
  shellSharing: {
    language: 'Idioma',
    languageSuggested: 'Sugerido por las letras y por tu propio idioma.',
    languageSets: 'Determina las teclas, la voz y el diccionario de las pistas.',
    languageHasNoDictionary: (code) =>
      `Determina las teclas y la voz. No hay diccionario de ${languageName(code)}, así que solo habrá tus propias pistas.`,
    share: 'Compartir',
    copiedNotice: 'Copiado al portapapeles.',
    copyByHand: 'Copiar a mano',
    cannotShare:
      'Este navegador no puede compartir ni copiar desde aquí. Selecciona el texto y cópialo.',
    textToCopy: 'Texto para copiar',
    yourLink: 'Tu enlace',
    link: 'Enlace',
    copy: 'Copiar',
    copied: 'Copiado.',
    cannotCopy:
      'Este navegador no puede copiar desde aquí. El enlace está seleccionado, listo para copiar.',
    enlarge: 'Ampliar el código',
    scanToPlay: 'Escanea y juega',
    tooFine:
      'Este código es demasiado denso para escanearlo de lejos. Con menos palabras o pistas será más simple.',
    pupilsHandIn: 'Tras la última palabra, los alumnos pueden entregar su trabajo.',
    collectResults: 'Reunir sus resultados',
    createLink: 'Crear enlace',
    lives: 'Vidas',
    drawing: 'Dibujo',
    clock: 'Reloj',
    noClock: 'No',
    seconds,
    lowerCase: 'Letras minúsculas',
    order: 'Orden',
    orders: { listed: 'En orden', shuffled: 'Al azar' }
  },
  links: {
    doesNotOpen: 'Este enlace no se abre',
    problem: (problem) =>
      ({
        missing: 'Este enlace está cortado: falta lo que va después de #. Pídelo otra vez.',
        damaged: 'Este enlace está cortado o alterado y no se puede leer. Pídelo otra vez.',
        'too-new':
          'Este enlace es de una versión más nueva, o fue alterado. Actualiza el juego y vuelve a abrirlo.',
        'too-large': `Una vez descomprimido, este enlace supera el límite de ${size(LIMITS.unpackedLinkBytes)}.`,
        'too-many': `Este enlace supera el límite de ${number(LIMITS.listEntries)} entradas.`,
        unplayable: `Este enlace tiene una palabra que no se puede jugar: no tiene letras de su idioma o supera los ${LIMITS.phraseCharacters} caracteres (${LIMITS.clueCharacters} en una pista).`,
        'not-saved':
          'Esta lista no está guardada en este navegador. Para jugarla en otro, usa su botón «Crear enlace».'
      })[problem]
  },
  challengeCreate: {
    description: 'Elige una palabra y envíala como enlace o código QR.',
    introduction: 'Elige una palabra. Envíala como enlace o pasa este dispositivo.',
    word: 'Palabra o frase',
    hide: 'Ocultarla al escribir',
    clue: 'Pista (opcional)',
    unplayable: (cause) => `Esto no se puede jugar. ${cause}`,
    playHere: 'Jugar en este dispositivo'
  },
  challengeScores: {
    you: 'Tú',
    friend: 'Tu rival',
    challenger: 'Quien reta',
    replier: 'Respuesta',
    notSolved: 'Sin resolver',
    livesLeft: (left, all) => `${left} de ${all} vidas`,
    hints: (all) => (all ? hints(all) : 'Sin pistas'),
    verdict: (verdict, isYours) =>
      ({
        first: isYours ? '¡Ganas tú!' : 'Gana quien retó.',
        second: isYours ? 'Gana tu rival.' : 'Gana la respuesta.',
        draw: 'Es un empate.',
        neither: 'Gana la palabra.'
      })[verdict],
    sendBack: '«Compartir» devuelve los dos resultados.',
    heading: 'Así fue el reto',
    playAnother: 'Jugar otra',
    tryIt: 'Probar este reto'
  },
  dailyStanding: {
    pitch: 'Una palabra al día',
    waiting: (place, streak) => `${place} · ${streak ? `racha ${streak}` : 'por jugar'}`,
    solved: (streak) => `Resuelta · racha ${streak}`,
    missed: (place) => `${place} · fallada`,
    dailyStreak: 'Racha diaria',
    streakIn: (code) => `Racha en ${languageName(code)}`,
    bestStreak: 'Mejor racha',
    dailyWords: 'Palabras del día',
    dailyWordsIn: (code) => `Palabras del día en ${languageName(code)}`,
    streaks: (current, best) => `Racha: ${days(current)}. Récord: ${days(best)}.`
  },
  runSummary: {
    over: 'Fin del maratón',
    newBest: '¡Nuevo récord!',
    complete: '¡Llegaste a la meta!',
    score: 'Puntos',
    bestLabel: 'Récord',
    solved: 'Resueltas',
    number,
    comparison(score, otherBest) {
      if (!otherBest)
        return score
          ? 'Esta es la marca que hay que superar.'
          : 'Resuelve una palabra para tener un récord.';
      if (score === otherBest) return 'Igualaste tu récord.';
      const gap = points(Math.abs(score - otherBest));
      return score > otherBest
        ? `${gap} más que tu récord anterior.`
        : `${gap} menos que tu récord.`;
    },
    newRun: 'Otro maratón',
    words: 'Las palabras',
    earned: (all) => `+${number(all)}`,
    missed: 'Fallada',
    shareLine: (marks, score, solved, link) =>
      `Hangman Maratón ${marks} ${points(score)}, ${words(solved)} ${link}`,
    best: (score) => `Récord ${number(score)}`,
    atWord: (place) => `En la palabra ${place}`,
    bestRuns: 'Mejores maratones',
    bestRunsIn: (code) => `Mejores maratones en ${languageName(code)}`,
    points,
    loggedRun: (solved, day) => `${words(solved)} · ${date(day, { dateStyle: 'medium' })}`
  },
  listClue: {
    listen: 'Escuchar',
    isSpoken: 'La pista es hablada. Pulsa «Escuchar» para oírla.',
    noVoice: 'Este dispositivo no tiene voz para estas palabras, así que las pistas son escritas.',
    picture: (description) => `Pista en imagen: ${description}`,
    blank: 'hueco'
  },
  listMemory: {
    // The answer may be one of these words. Each pair says the same, and shares no word.
    heading: ['Escríbela de memoria', 'Recuerda y escribe'],
    rule: ['Solo cuenta el primer intento.', 'Tienes una oportunidad.'],
    field: ['Tu respuesta', 'Escribe aquí'],
    check: ['Comprobar', 'Listo'],
    listen: ['Escuchar', 'Oír'],
    typeFirst: ['Escribe primero la palabra.', 'Aún no hay nada.'],
    right: '¡Bien escrita!',
    wrong: 'No del todo',
    youTyped: 'Escribiste',
    itIsSpelled: 'Se escribe'
  },
  listSummary: {
    score: (found, all) => `Acertaste ${number(found)} de ${words(all)}.`,
    retryMissed: 'Repetir las falladas',
    playAgain: 'Repetir toda la lista',
    missed: 'Falladas',
    found: 'Acertadas',
    spelled: (right, all) => `Escribiste bien de memoria ${number(right)} de ${number(all)}.`,
    lookAgain: 'Vuelve a mirar:',
    yourName: 'Tu nombre',
    handIn: 'Entregar',
    nameProblem: (problem) =>
      problem.code === 'missing'
        ? 'Escribe primero tu nombre, para que tu profe sepa de quién es el trabajo.'
        : `Este nombre tiene ${number(problem.length)} caracteres. El límite es ${number(HAND_IN_LIMITS.nameCharacters)}.`,
    handInFirst: 'Entrega primero. Si repites toda la lista, se sustituye este intento.',
    firstTry: (found, all) =>
      `Tu profe recibe tu primer intento: ${number(found)} de ${number(all)}.`,
    tooManyWords: (all) =>
      `Esta lista no se puede entregar: tiene ${words(all)} y el límite es ${number(HAND_IN_LIMITS.words)}.`,
    yourWork: 'Tu trabajo, listo para tu profe',
    showCode: 'Muestra este código a tu profe',
    fineCode:
      'Muestra este código a tu profe. Si es demasiado denso para escanearlo, envía el enlace.',
    noCode: 'Esta lista es demasiado larga para un código. Envía a tu profe el enlace completo.',
    copyLink: 'Copiar enlace',
    orSend: 'Enlace para enviar',
    nextPupil: 'Siguiente alumno',
    keep: 'Guardar esta lista',
    kept: 'Esta lista está en «Listas de palabras»',
    notKept: 'La lista no se guardó: el almacenamiento del navegador está bloqueado o lleno.'
  }
} satisfies Partial<LaterMessages>;

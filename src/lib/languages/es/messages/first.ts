import type { FormKind, PartOfSpeech } from '#lib/rules/entry.ts';
import type { Difficulty, Rarity } from '#lib/rules/presets.ts';
import type { Topic } from '#lib/rules/topics.ts';
import { capitalize, named } from '../../wording.ts';
import { count, date, languageName, list, number } from '../wording.ts';
import { days, lives, points, words } from './counts.ts';

const FORM_NAMES: Record<FormKind, string> = {
  plural: 'plural',
  present: 'tercera persona',
  past: 'pasado',
  participle: 'participio',
  gerund: 'forma en -ing',
  comparative: 'comparativo',
  superlative: 'superlativo',
  spelling: 'otra grafía'
};
const OUTCOMES = { won: 'ganada', lost: 'perdida', playing: 'sin terminar' };
const RETRY = 'Revisa la conexión y vuelve a intentarlo.';

const due = (all: number): string => `${words(all)} por repasar`;

/** What a round's first paint needs. It counts toward the entrances' bytes. */
export const messages: FirstMessages = {
  shell: {
    name: 'Hangman',
    title: (page) => `${page} · Hangman`,
    menu: 'Menú',
    tooOld: 'Este navegador es demasiado antiguo para Hangman. Actualízalo o usa otro.',
    untranslated:
      'Tu idioma aún no está en este dispositivo, así que por ahora el juego está en inglés.',
    menuFailed: 'No se pudo cargar el menú.',
    play: 'Jugar',
    playHangman: 'A jugar',
    notices: 'Avisos',
    later: 'Más tarde',
    dismiss: 'Cerrar',
    troubles: {
      'not-kept':
        'Tu progreso no se está guardando: el almacenamiento del navegador está bloqueado o lleno.',
      'set-aside': 'Algunos datos estaban dañados o eran de una versión más nueva. Se han apartado.'
    },
    notFound: 'Página no encontrada',
    noSuchPage: 'No hay ninguna página en esta dirección.',
    notLoaded: 'No se pudo cargar esta página',
    reloadAdvice: 'Revisa la conexión y recarga la página. Tu partida está guardada.'
  },
  ui: {
    close: 'Cerrar',
    cancel: 'Cancelar',
    tryAgain: 'Reintentar',
    partFailed: `No se pudo cargar. ${RETRY}`,
    qrCode: 'Código QR del enlace'
  },
  board: {
    newGame: 'Nueva',
    loading: 'Cargando la palabra…',
    letters: 'Letras',
    pressedKey: (letter, isHit) => `${letter}, ${isHit ? 'acierto' : 'fallo'}`,
    takesLetters: (first, last) => `Esta partida usa las letras de ${first} a ${last}.`,
    lives: 'Vidas',
    heartsLeft: (left, all) => `${left} de ${all}`,
    lastWords: (all) => (all > 1 ? 'Últimas palabras' : 'Última palabra'),
    solve: 'Resolver',
    hint: 'Pista',
    definitionHint: (price) => `Pista: ver la definición, ${price ? `por ${price}` : 'gratis'}`,
    hintNames: {
      letter: 'Pista: descubrir una letra, por una vida',
      'last-life': 'Pista: no quedan, porque costaría la última vida',
      'last-letter': 'Pista: no quedan, porque completaría la palabra'
    },
    hintNotes: {
      letter: 'La próxima pista descubre una letra y cuesta una vida.',
      'last-life': 'No hay más pistas: otra costaría tu última vida.',
      'last-letter': 'No hay más pistas: otra completaría la palabra.'
    },
    clue: 'Pista',
    spokenClue: (clue) => `Pista: ${clue}`,
    loadingDefinition: 'Cargando la definición…',
    definitionFailed: 'No se pudo cargar la definición. Revisa la conexión y recarga la página.',
    noDefinition: 'El diccionario no tiene su definición.',
    wordsFailed: `No se pudieron cargar las palabras. ${RETRY}`,
    resultFailed: `No se pudo cargar el resultado. ${RETRY}`,
    projectorFailed: `No se pudieron cargar los controles del proyector. ${RETRY}`,
    retry: 'Reintentar',
    nextWord: 'Siguiente',
    newRound: 'Nueva partida.',
    blank: 'hueco',
    lengths: (lengths) =>
      lengths.length === 1
        ? `${count(lengths[0], 'letra')}.`
        : `${words(lengths.length)}, de ${list(lengths)} letras.`,
    spelledWord: (place, letters) => `Palabra ${place}: ${letters}.`,
    livesLeft: (left) => `Tienes ${lives(left)}.`,
    letterIsAt(letter, places) {
      const found = places.flatMap((at, word) => {
        const name = places.length === 1 ? 'en la palabra' : `en la palabra ${word + 1}`;
        return at.length
          ? `${name}, ${at.length === 1 ? 'posición' : 'posiciones'} ${list(at)}`
          : [];
      });
      return `${letter} está ${found.join('; ')}.`;
    },
    letterIsNowhere: (letter, all) =>
      `${letter} ${all === 1 ? 'no está en la palabra' : 'no está en ninguna palabra'}.`,
    triedAlready: (letter) => `Ya probaste la ${letter}.`,
    hinted: (finding) => `Pista: ${finding}`,
    notTheAnswer: 'Esa no es la respuesta.',
    solved: (left) => `Resuelto con ${lives(left)}`,
    revealed: 'Respuesta mostrada',
    outOfTime: 'Se acabó el tiempo',
    outOfLives: 'Sin vidas',
    answerIs: (answer) => `La respuesta es ${answer}.`
  },
  gallows: {
    name: 'Horca',
    stamp: 'LIBRE',
    drawn: (lost, all) => `La horca, con ${lost} de ${all} partes dibujadas`,
    freed: 'La horca, con el sello «libre» y el muñeco de pie a su lado'
  },
  snowman: {
    name: 'Muñeco de nieve',
    stamp: 'BRAVO',
    melting: (lost, all) => `El muñeco de nieve, con ${lost} de ${all} partes derretidas`,
    restored: 'El muñeco de nieve, otra vez entero, con el sello «bravo»'
  },
  dictionary: {
    difficulty: 'Dificultad',
    difficultyName: named<Difficulty>({ easy: 'Fácil', moderate: 'Media', hard: 'Difícil' }),
    rarity: 'Rareza',
    rarityName: named<Rarity>({
      1: 'cotidiana',
      2: 'conocida',
      3: 'menos común',
      4: 'poco común',
      5: 'rara'
    }),
    rarityLevel: (rarity) => `${rarity} de 5`,
    topic: 'Tema',
    topicName: named<Topic>({
      animals: 'Animales',
      body: 'Cuerpo',
      clothes: 'Ropa',
      feelings: 'Emociones',
      food: 'Comida',
      home: 'Casa',
      jobs: 'Oficios',
      music: 'Música',
      nature: 'Naturaleza',
      places: 'Lugares',
      plants: 'Plantas',
      school: 'Escuela',
      science: 'Ciencia',
      sports: 'Deportes',
      tools: 'Herramientas',
      transport: 'Transporte'
    }),
    partOfSpeech: named<PartOfSpeech>({
      noun: 'sustantivo',
      verb: 'verbo',
      adjective: 'adjetivo',
      adverb: 'adverbio',
      preposition: 'preposición',
      conjunction: 'conjunción',
      pronoun: 'pronombre',
      determiner: 'determinante',
      interjection: 'interjección'
    }),
    formName: (kind) => FORM_NAMES[kind],
    formOf(forms, word) {
      const names =
        forms[0].kind === 'spelling' && forms[0].isBritish
          ? ['grafía británica']
          : forms.map(({ kind }) => FORM_NAMES[kind]);
      return `${list([...new Set(names)])} de ${word}`;
    },
    quoted: (example) => `«${example}»`,
    gloss: 'En inglés:',
    listen: 'Escuchar',
    listenTo: (word) => `Escuchar ${word}`
  },
  lists: { untitled: 'Lista de palabras', copyMark: ' (copia)' },
  free: {
    description: 'Adivina la palabra antes de quedarte sin vidas.',
    heading: 'Adivina la palabra',
    shareTitle: (difficulty) => `Hangman, ${difficulty.toLowerCase()}`,
    widened: (topic) =>
      `En «${topic}» hay pocas palabras de esa rareza y longitud, así que se amplió la selección.`
  },
  daily: {
    name: 'Palabra diaria',
    description: 'Una palabra al día, la misma para todos. Seis vidas y un intento.',
    daily: 'Del día',
    number: (place) => (place ? `N.º ${place}` : 'Previa'),
    date: 'Fecha',
    formatDate: date,
    shareTitle: (place, day) => `Hangman ${place ? `#${place}` : day}`,
    streak: (all) => `Racha: ${days(all)}.`,
    newWordAtMidnight: 'A medianoche habrá otra palabra.',
    archiveDoesNotCount: 'Los días anteriores no cuentan para la racha.',
    newDay: 'Ya es otro día.',
    playToday: 'Jugar la palabra de hoy',
    finishYesterday: 'Terminar la de ayer',
    keepPlaying: 'Seguir jugando',
    anotherDay: 'Otro día',
    noWord: 'No hay palabra para esa fecha',
    todaysWord: 'La palabra de hoy',
    problem: (problem, first) =>
      ({
        malformed: `Eso no es una fecha. Escribe año, mes y día, como ${first}.`,
        future: 'Esa fecha aún no ha llegado. Su palabra aparecerá ese día.',
        'too-early': `Esa fecha es anterior a la primera palabra del día, la del ${date(first)}.`
      })[problem],
    archive: 'Archivo',
    earlierDays: 'Días anteriores',
    earlier: 'Anterior',
    later: 'Siguiente',
    day: (day, status) => `${date(day)}, ${OUTCOMES[status ?? 'playing']}`,
    onlyTodayCounts: 'Solo la palabra de hoy cuenta para la racha.'
  },
  challenge: {
    challengeAFriend: 'Retar a alguien',
    heading: 'Un reto',
    description: 'Alguien eligió una palabra para ti. ¿Puedes adivinarla?',
    puzzle: (language) => (language ? capitalize(languageName(language)) : 'Juego'),
    challenge: 'Reto',
    friend: 'Rival',
    toBeat: (left) => (left ? lives(left) : 'Perdió'),
    shareTitle: 'Reto de Hangman',
    challengeBack: 'Devolver el reto',
    playAgain: 'Jugar otra vez'
  },
  list: {
    name: 'Una lista de palabras',
    wordLists: 'Listas de palabras',
    description: 'Juega una lista entera, con una partida por palabra.',
    list: (language) => (language ? capitalize(languageName(language)) : 'Lista'),
    word: 'Palabra',
    position: (place, all) => `${number(place)} de ${number(all)}`,
    seeSummary: 'Ver el resumen',
    spellIt: 'Escribirla de memoria',
    restart: 'Reiniciar',
    restartQuestion: '¿Reiniciar la lista?',
    restartEffect: 'La lista vuelve a empezar por su primera palabra.'
  },
  practice: {
    name: 'Repasar',
    description:
      'Las palabras falladas y guardadas vuelven, con su significado, hasta que las sepas.',
    heading: 'Repasa tus palabras',
    due,
    tileName: 'Repaso',
    pitch: 'Las que fallaste',
    nothingDue: 'Nada para hoy',
    link: (all) => (all ? `Repasar ${words(all)}` : 'Repasar'),
    dueToday: 'Para hoy',
    left: (all) => words(all),
    language: 'Idioma',
    finish: 'Terminar',
    noneDue: 'No hay nada que repasar',
    comingBack: (all, wait) =>
      `${count(all, 'palabra vuelve', 'palabras vuelven')} ${wait === 1 ? 'mañana' : `en ${days(wait)}`}.`,
    learning: (all) => `Estás aprendiendo ${words(all)}.`,
    howWordsCome:
      'Aquí llega cada palabra que fallas o que guardas en su página. Cada vez que la aciertas tarda más en volver, hasta que la sabes.',
    yourRecord: 'Tu historial'
  },
  run: {
    name: 'Maratón',
    description:
      'Una palabra tras otra con diez corazones. Cada vez son más raras y valen más puntos.',
    pitch: '¿Hasta dónde llegas?',
    word: 'Palabra',
    score: 'Puntos',
    number,
    rules:
      'Diez corazones en total. Cada palabra devuelve algunos, y resolver pronto da más puntos.',
    worth: (all) => `Vale ${number(all)}`,
    hintPrice: (all) => `Pista −${all}`,
    points,
    spokenWin: (all, score) => `${points(all)}. En total, ${number(score)}.`,
    spokenEnd: (score) => `Fin del maratón, con ${points(score)}.`,
    earned: (all) => `+${points(all)}`,
    heartsBack: (hearts) => ` y ${count(hearts, 'corazón', 'corazones')} más`,
    parts: {
      word: 'Palabra',
      hearts: 'Corazones',
      solve: 'Resuelta pronto',
      definition: 'Definición'
    },
    rarerNext: 'Ahora vienen palabras más raras.',
    seeSummary: 'Ver el resumen'
  },
  trickster: {
    name: 'Pícaro',
    description: 'El juego no ha elegido palabra. Se escabulle mientras puede, y nunca miente.',
    pitch: 'La palabra se escapa',
    standing: (won, played) => `Ganadas: ${number(won)} de ${number(played)}`,
    letters: 'Letras',
    wordsLeft: 'Palabras',
    number,
    rules: 'Aún no hay palabra. El Pícaro se escabulle mientras puede, y nunca miente.',
    fewLeft: (left) => `Solo tiene ${words(left)}. Si resuelves, cambiará a otra mientras pueda.`,
    cornered: '¡Acorralado! Solo le queda una palabra y ya no puede escapar. ¡Encuéntrala!',
    spokenLeft: (left) => `Aún tiene ${words(left)}.`,
    shareTitle: 'Hangman Pícaro',
    corneredIn: (moves) => `Lo acorralaste en ${count(moves, 'jugada')}.`,
    corneredButLost: '¡Casi! Solo le quedaba una palabra.',
    gotAway: (left, some) =>
      `Se escapó con ${words(left)}${left > some.length ? ', como' : ':'} ${list(some)}.`,
    trail: 'Así fue perdiendo palabras',
    words,
    solve: 'Resolver'
  }
};

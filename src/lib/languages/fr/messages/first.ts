import type { FormKind, PartOfSpeech } from '#lib/rules/entry.ts';
import type { Difficulty, Rarity } from '#lib/rules/presets.ts';
import type { Topic } from '#lib/rules/topics.ts';
import { capitalize, named } from '../../wording.ts';
import { count, date, languageName, list, number } from '../wording.ts';
import { days, lives, points, words } from './counts.ts';

const FORM_NAMES: Record<FormKind, string> = {
  plural: 'pluriel',
  present: 'troisième personne',
  past: 'prétérit',
  participle: 'participe passé',
  gerund: 'forme en -ing',
  comparative: 'comparatif',
  superlative: 'superlatif',
  spelling: 'autre orthographe'
};
const OUTCOMES = { won: 'gagné', lost: 'perdu', playing: 'pas terminé' };
const RETRY = 'Vérifie la connexion, puis réessaie.';

const due = (all: number): string => `${words(all)} à revoir`;

/** What a round's first paint needs. It counts toward the entrances' bytes. */
export const messages: FirstMessages = {
  shell: {
    name: 'Hangman',
    title: (page) => `${page} · Hangman`,
    menu: 'Menu',
    tooOld: 'Ce navigateur est trop ancien pour Hangman. Mets-le à jour ou utilises-en un autre.',
    untranslated:
      'Ta langue n’est pas encore sur cet appareil. Le jeu est en anglais pour le moment.',
    menuFailed: 'Impossible de charger le menu.',
    play: 'Jouer',
    playHangman: 'Jouer',
    notices: 'Messages',
    later: 'Plus tard',
    dismiss: 'Fermer',
    troubles: {
      'not-kept':
        'Ta progression n’est pas enregistrée : le stockage du navigateur est bloqué ou plein.',
      'set-aside':
        'Certaines données étaient abîmées ou venaient d’une version plus récente. Elles ont été mises de côté.'
    },
    notFound: 'Page introuvable',
    noSuchPage: 'Il n’y a pas de page à cette adresse.',
    notLoaded: 'Impossible de charger cette page',
    reloadAdvice: 'Vérifie la connexion, puis recharge la page. Ta partie est enregistrée.'
  },
  ui: {
    close: 'Fermer',
    cancel: 'Annuler',
    tryAgain: 'Réessayer',
    partFailed: `Impossible de charger cette partie. ${RETRY}`,
    qrCode: 'Code QR du lien'
  },
  board: {
    newGame: 'Nouveau',
    loading: 'Chargement du mot…',
    letters: 'Lettres',
    pressedKey: (letter, isHit) => `${letter}, ${isHit ? 'trouvée' : 'erreur'}`,
    takesLetters: (first, last) => `Cette partie utilise les lettres de ${first} à ${last}.`,
    lives: 'Vies',
    heartsLeft: (left, all) => `${left} sur ${all}`,
    lastWords: (all) => (all > 1 ? 'Derniers mots' : 'Dernier mot'),
    solve: 'Deviner',
    hint: 'Indice',
    definitionHint: (price) =>
      `Indice : voir la définition, ${price ? `pour ${price}` : 'gratuit'}`,
    hintNames: {
      letter: 'Indice : révéler une lettre, pour une vie',
      'last-life': 'Indice : épuisé, il coûterait la dernière vie',
      'last-letter': 'Indice : épuisé, il compléterait le mot'
    },
    hintNotes: {
      letter: 'Le prochain indice révèle une lettre et coûte une vie.',
      'last-life': 'Plus d’indice : il coûterait ta dernière vie.',
      'last-letter': 'Plus d’indice : il compléterait le mot.'
    },
    clue: 'Indice',
    spokenClue: (clue) => `Indice : ${clue}`,
    loadingDefinition: 'Chargement de la définition…',
    definitionFailed:
      'Impossible de charger la définition. Vérifie la connexion, puis recharge la page.',
    noDefinition: 'Le dictionnaire n’a pas sa définition.',
    wordsFailed: `Impossible de charger les mots. ${RETRY}`,
    resultFailed: `Impossible de charger le résultat. ${RETRY}`,
    projectorFailed: `Impossible de charger les commandes du projecteur. ${RETRY}`,
    retry: 'Réessayer',
    nextWord: 'Suivant',
    newRound: 'Nouvelle partie.',
    blank: 'vide',
    lengths: (lengths) =>
      lengths.length === 1
        ? `${count(lengths[0], 'lettre')}.`
        : `${words(lengths.length)}, de ${list(lengths)} lettres.`,
    spelledWord: (place, letters) => `Mot ${place} : ${letters}.`,
    livesLeft: (left) => `Il reste ${lives(left)}.`,
    letterIsAt(letter, places) {
      const found = places.flatMap((at, word) => {
        const name = places.length === 1 ? 'dans le mot' : `dans le mot ${word + 1}`;
        return at.length
          ? `${name}, ${at.length === 1 ? 'position' : 'positions'} ${list(at)}`
          : [];
      });
      return `${letter} est ${found.join('; ')}.`;
    },
    letterIsNowhere: (letter, all) =>
      `${letter} ${all === 1 ? 'n’est pas dans le mot' : 'n’est dans aucun mot'}.`,
    triedAlready: (letter) => `Tu as déjà essayé ${letter}.`,
    hinted: (finding) => `Indice : ${finding}`,
    notTheAnswer: 'Ce n’est pas la réponse.',
    solved: (left) => `Trouvé, avec encore ${lives(left)}`,
    revealed: 'Réponse révélée',
    outOfTime: 'Temps écoulé',
    outOfLives: 'Plus de vies',
    answerIs: (answer) => `La réponse est ${answer}.`
  },
  gallows: {
    name: 'Potence',
    stamp: 'LIBRE',
    drawn: (lost, all) => `La potence, parties dessinées : ${lost} sur ${all}`,
    freed: 'La potence, marquée « libre », et le personnage debout à côté'
  },
  snowman: {
    name: 'Bonhomme de neige',
    stamp: 'COOL',
    melting: (lost, all) => `Le bonhomme de neige, parties fondues : ${lost} sur ${all}`,
    restored: 'Le bonhomme de neige, de nouveau entier, marqué « cool »'
  },
  dictionary: {
    difficulty: 'Difficulté',
    difficultyName: named<Difficulty>({ easy: 'Facile', moderate: 'Moyen', hard: 'Difficile' }),
    rarity: 'Rareté',
    rarityName: named<Rarity>({
      1: 'courant',
      2: 'connu',
      3: 'moins courant',
      4: 'peu courant',
      5: 'rare'
    }),
    rarityLevel: (rarity) => `${rarity} sur 5`,
    topic: 'Thème',
    topicName: named<Topic>({
      animals: 'Animaux',
      body: 'Corps',
      clothes: 'Vêtements',
      feelings: 'Émotions',
      food: 'Nourriture',
      home: 'Maison',
      jobs: 'Métiers',
      music: 'Musique',
      nature: 'Nature',
      places: 'Lieux',
      plants: 'Plantes',
      school: 'École',
      science: 'Sciences',
      sports: 'Sports',
      tools: 'Outils',
      transport: 'Transports'
    }),
    partOfSpeech: named<PartOfSpeech>({
      noun: 'nom',
      verb: 'verbe',
      adjective: 'adjectif',
      adverb: 'adverbe',
      preposition: 'préposition',
      conjunction: 'conjonction',
      pronoun: 'pronom',
      determiner: 'déterminant',
      interjection: 'interjection'
    }),
    formName: (kind) => FORM_NAMES[kind],
    formOf(forms, word) {
      const names =
        forms[0].kind === 'spelling' && forms[0].isBritish
          ? ['orthographe britannique']
          : forms.map(({ kind }) => FORM_NAMES[kind]);
      return `${list([...new Set(names)])} de « ${word} »`;
    },
    quoted: (example) => `« ${example} »`,
    gloss: 'En anglais :',
    listen: 'Écouter',
    listenTo: (word) => `Écouter ${word}`
  },
  lists: { untitled: 'Liste de mots', copyMark: ' (copie)' },
  free: {
    description: 'Devine le mot avant de perdre toutes tes vies.',
    heading: 'Devine le mot',
    shareTitle: (difficulty) => `Hangman, ${difficulty.toLowerCase()}`,
    widened: (topic) =>
      `Dans « ${topic} », trop peu de mots ont cette rareté et cette longueur. Le choix a été élargi.`
  },
  daily: {
    name: 'Mot du jour',
    description: 'Un mot par jour, le même pour tous. Six vies et un seul essai.',
    daily: 'Mot du jour',
    number: (place) => (place ? `N° ${place}` : 'En avance'),
    date: 'Date',
    formatDate: date,
    shareTitle: (place, day) => `Hangman ${place ? `#${place}` : day}`,
    streak: (all) => `Série : ${days(all)}.`,
    newWordAtMidnight: 'Un nouveau mot arrive à minuit.',
    archiveDoesNotCount: 'Les jours passés ne comptent pas pour la série.',
    newDay: 'Un nouveau jour commence.',
    playToday: 'Jouer le mot du jour',
    finishYesterday: 'Finir le mot d’hier',
    keepPlaying: 'Continuer',
    anotherDay: 'Un autre jour',
    noWord: 'Pas de mot pour cette date',
    todaysWord: 'Le mot du jour',
    problem: (problem, first) =>
      ({
        malformed: `Ce n’est pas une date. Écris l’année, le mois et le jour, comme ${first}.`,
        future: 'Cette date est dans le futur. Son mot apparaîtra ce jour-là.',
        'too-early': `Cette date précède le premier mot du jour, celui du ${date(first)}.`
      })[problem],
    archive: 'Archives',
    earlierDays: 'Jours passés',
    earlier: 'Avant',
    later: 'Après',
    day: (day, status) => `${date(day)}, ${OUTCOMES[status ?? 'playing']}`,
    onlyTodayCounts: 'Seul le mot d’aujourd’hui compte pour la série.'
  },
  challenge: {
    challengeAFriend: 'Défier un ami',
    heading: 'Un défi',
    description: 'Quelqu’un a choisi un mot pour toi. Vas-tu le trouver ?',
    puzzle: (language) => (language ? capitalize(languageName(language)) : 'Énigme'),
    challenge: 'Défi',
    friend: 'Adversaire',
    toBeat: (left) => (left ? lives(left) : 'Perdu'),
    shareTitle: 'Défi Hangman',
    challengeBack: 'Défier en retour',
    playAgain: 'Rejouer'
  },
  list: {
    name: 'Une liste de mots',
    wordLists: 'Listes de mots',
    description: 'Joue toute une liste, une partie par mot.',
    list: (language) => (language ? capitalize(languageName(language)) : 'Liste'),
    word: 'Mot',
    position: (place, all) => `${number(place)} sur ${number(all)}`,
    seeSummary: 'Voir le bilan',
    spellIt: 'L’écrire de mémoire',
    restart: 'Recommencer',
    restartQuestion: 'Recommencer la liste ?',
    restartEffect: 'La liste reprend à son premier mot.'
  },
  practice: {
    name: 'Réviser',
    description:
      'Les mots ratés ou gardés reviennent, avec leur sens, jusqu’à ce que tu les saches.',
    heading: 'Révise tes mots',
    due,
    tileName: 'Révision',
    pitch: 'Tes mots ratés',
    nothingDue: 'Rien aujourd’hui',
    link: (all) => (all ? `Réviser ${words(all)}` : 'Réviser'),
    dueToday: 'Aujourd’hui',
    left: (all) => `Encore ${words(all)}`,
    language: 'Langue',
    finish: 'Terminer',
    noneDue: 'Aucun mot à revoir',
    comingBack: (all, wait) =>
      `${count(all, 'mot revient', 'mots reviennent')} ${wait === 1 ? 'demain' : `dans ${days(wait)}`}.`,
    learning: (all) => `Tu apprends ${words(all)}.`,
    howWordsCome:
      'Un mot que tu rates, ou que tu gardes sur sa page, arrive ici. Chaque fois que tu le trouves, il revient plus tard, jusqu’à ce que tu le saches.',
    yourRecord: 'Tes résultats'
  },
  run: {
    name: 'Marathon',
    description:
      'Un mot après l’autre avec dix cœurs. Les mots deviennent plus rares et valent plus de points.',
    pitch: 'Jusqu’où iras-tu ?',
    word: 'Mot',
    score: 'Score',
    number,
    rules: 'Dix cœurs en tout. Chaque mot t’en rend, et deviner tôt donne un bonus.',
    worth: (all) => `Vaut ${number(all)}`,
    hintPrice: (all) => `Indice −${all}`,
    points,
    spokenWin: (all, score) => `${points(all)}. Score : ${number(score)}.`,
    spokenEnd: (score) => `Le marathon est fini, avec ${points(score)}.`,
    earned: (all) => `+${points(all)}`,
    heartsBack: (hearts) => ` et ${count(hearts, 'cœur')} de plus`,
    parts: { word: 'Mot', hearts: 'Cœurs', solve: 'Deviné tôt', definition: 'Définition' },
    rarerNext: 'Voici des mots plus rares.',
    seeSummary: 'Voir le bilan'
  },
  trickster: {
    name: 'Filou',
    description: 'Le jeu n’a pas choisi de mot. Il esquive tant qu’il peut, et ne ment jamais.',
    pitch: 'Le mot s’esquive',
    standing: (won, played) => `Gagné : ${number(won)} sur ${number(played)}`,
    letters: 'Lettres',
    wordsLeft: 'Mots',
    number,
    rules: 'Aucun mot n’est choisi. Le Filou esquive tant qu’il peut, et ne ment jamais.',
    fewLeft: (left) =>
      `Il n’a plus que ${words(left)}. Si tu devines, il en prend un autre tant qu’il peut.`,
    cornered: 'Coincé ! Il n’a plus qu’un mot et ne peut plus esquiver. Trouve-le !',
    spokenLeft: (left) => `Il a encore ${words(left)}.`,
    shareTitle: 'Hangman Filou',
    corneredIn: (moves) => `Tu l’as coincé en ${count(moves, 'coup')}.`,
    corneredButLost: 'Presque ! Il n’avait plus qu’un mot.',
    gotAway: (left, some) =>
      `Il s’est échappé avec ${words(left)}${left > some.length ? ', comme' : ' :'} ${list(some)}.`,
    trail: 'Comment ses mots ont fondu',
    words,
    solve: 'Deviner'
  }
};

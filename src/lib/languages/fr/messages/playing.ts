import { HAND_IN_LIMITS } from '#lib/rules/handInLimits.ts';
import { LIMITS } from '#lib/rules/limits.ts';
import { count, date, languageName, list, number, percent, size } from '../wording.ts';
import { days, hints, points, words } from './counts.ts';

const LUCK = {
  good: 'Tu as eu de la chance',
  even: 'Ta chance était moyenne',
  bad: 'Tu n’as pas eu de chance'
};
const seconds = (all: number): string => count(all, 'seconde');

/** All that surrounds a round: its setup, its result, and each mode's ending. */
export const playing = {
  freeStart: {
    name: 'Jeu libre',
    description:
      'Devine le mot, puis apprends son sens. Gratuit, sans publicité ni compte. Le jeu marche hors ligne, et chaque mot convient à une classe.',
    motto: 'Devine le mot.',
    mottoEnd: 'Puis apprends son sens.',
    needsScript: 'Le jeu a besoin de JavaScript, qui est désactivé dans ce navigateur.',
    startGame: 'Commencer',
    resume: 'Reprendre',
    preset: ({ min, max }, rarity, lives) =>
      `${min} ${max === min + 1 ? 'ou' : 'à'} ${max} lettres, mot ${rarity}, ${lives} vies`,
    moreOptions: 'Plus d’options',
    wordCount: words,
    words: 'Mots',
    lives: 'Vies',
    clock: 'Chrono',
    noClock: 'Non',
    seconds,
    anyTopic: 'Tous',
    confirm: 'Valider'
  },
  wordLanguage: {
    label: 'Langue des mots',
    languageName,
    unknown: (asked, instead) =>
      `Le jeu n’a pas de mots dans la langue du lien, « ${asked} ». Ceux-ci sont en ${languageName(instead)}.`,
    notOnDevice: (code, instead) =>
      `Les mots en ${languageName(code)} ne sont pas encore sur cet appareil. Connecte-toi une fois pour les obtenir. En attendant, les mots sont en ${languageName(instead)}.`
  },
  playedBefore: {
    notice: 'Quelqu’un y a déjà joué sur cet appareil.',
    startAgain: 'Recommencer',
    continueFromResult: 'Reprendre au dernier résultat'
  },
  keys: { extraKeys: 'Lettres à saisir' },
  clock: {
    clock: 'Chrono',
    secondsLeft: (left) => `Il reste ${seconds(left)}.`,
    time: (all) => `${Math.floor(all / 60)}:${String(all % 60).padStart(2, '0')}`
  },
  solve: {
    title: 'Deviner le mot',
    wholeAnswer: 'La réponse entière',
    wrongGuessCosts: 'Une erreur coûte une vie.',
    missed: (letters) => `Erreurs : ${letters.join(', ')}`,
    typeFirst: 'Écris d’abord ta réponse.',
    guess: 'Valider',
    cancel: 'Retour aux lettres',
    notTheAnswer: (text) => `« ${text} » n’est pas la réponse.`,
    triedAlready: (text) => `Tu as déjà essayé « ${text} ».`
  },
  projector: {
    guessTheWord: 'Deviner le mot',
    reveal: 'Révéler',
    exit: 'Quitter',
    exitName: 'Quitter le mode projecteur',
    teams: 'Équipes',
    teamsRule: 'Les équipes jouent à tour de rôle et marquent un point par lettre découverte.',
    numberOfTeams: 'Nombre d’équipes',
    none: 'Aucune',
    done: 'Terminé',
    resetScores: 'Remettre à zéro',
    scores: 'Scores',
    team: (team) => `Équipe ${team}`,
    standing: (scores, next) => `Scores : ${scores.join(', ')}. À l’équipe ${next} de jouer.`,
    winners: (teams) =>
      teams.length > 1 ? `Égalité entre les équipes ${list(teams)}` : `L’équipe ${teams[0]} gagne`
  },
  result: {
    flawless: 'Sans faute !',
    solved: 'Trouvé !',
    solvedOnLastLife: 'Trouvé, à une vie près !',
    answer: 'Réponse',
    hints,
    stay: 'Rester',
    staying: 'Tu restes sur ce mot.',
    countdown: (left) =>
      `Mot suivant dans ${seconds(left)}. Choisis « Rester » pour garder celui-ci.`,
    sharedWin: (left, all) => `gagné, ${left}/${all} vies`,
    sharedLoss: 'perdu',
    review: 'Analyse',
    loadingDictionary: 'Chargement du dictionnaire…',
    dictionaryFailed: 'Impossible de charger le dictionnaire. Vérifie la connexion, puis réessaie.',
    noVerdict: 'Aucune lettre n’a été jouée, il n’y a donc ni adresse ni chance à mesurer.',
    verdict: ({ guesses, wellChosen, hits, expectedHits, luck }) =>
      `Adresse : pour ${count(wellChosen, 'essai')} sur ${guesses}, tu as choisi la meilleure lettre, ou presque. ` +
      `${LUCK[luck]} : ${count(hits, 'réussite')}, là où ces lettres en donnent d’habitude ${number(expectedHits, { maximumFractionDigits: 1 })}.`,
    unknownWords: (unknown) =>
      `${list(unknown.map((word) => `« ${word} »`))} ${unknown.length > 1 ? 'ne sont pas' : 'n’est pas'} dans le dictionnaire. Ces chiffres sont donc indicatifs : chaque mot inconnu compte pour un de plus.`,
    guess: 'Essai',
    wordsThatFit: 'Mots possibles',
    itsChance: 'Chance',
    bestLetter: 'Meilleure lettre',
    outcomes: { hit: 'réussi', miss: 'raté', hint: 'indice' },
    legend:
      'La barre pleine montre la chance de ta lettre, et celle en pointillé, la chance de la meilleure.',
    doubt: (after, fitting, shown) =>
      `${after ? `Après ${after}` : 'Au début'}, il restait ${count(fitting, 'mot possible', 'mots possibles')}` +
      (shown < fitting ? `. En voici ${shown}` : ''),
    number,
    percent
  },
  shellSharing: {
    language: 'Langue',
    languageSuggested: 'Proposée d’après les lettres et la langue de l’appareil.',
    languageSets: 'Elle fixe les touches, la voix et le dictionnaire des indices.',
    languageHasNoDictionary: (code) =>
      `Elle fixe les touches et la voix. Il n’y a pas de dictionnaire en ${languageName(code)} : seuls les indices saisis serviront.`,
    share: 'Partager',
    copiedNotice: 'Copié dans le presse-papiers.',
    copyByHand: 'Copier à la main',
    cannotShare:
      'Ce navigateur ne peut ni partager ni copier ici. Sélectionne le texte et copie-le.',
    textToCopy: 'Texte à copier',
    yourLink: 'Le lien',
    link: 'Lien',
    copy: 'Copier',
    copied: 'Copié.',
    cannotCopy: 'Ce navigateur ne peut pas copier ici. Le lien est sélectionné, prêt à être copié.',
    enlarge: 'Agrandir le code',
    scanToPlay: 'Scanne et joue',
    tooFine:
      'Ce code est trop fin pour être scanné de loin. Moins de mots ou d’indices le simplifient.',
    pupilsHandIn: 'Après le dernier mot, les élèves peuvent rendre leur travail.',
    collectResults: 'Recueillir leurs résultats',
    createLink: 'Créer le lien',
    lives: 'Vies',
    drawing: 'Dessin',
    clock: 'Chrono',
    noClock: 'Non',
    seconds,
    lowerCase: 'Lettres minuscules',
    order: 'Ordre',
    orders: { listed: 'Dans l’ordre', shuffled: 'Au hasard' }
  },
  links: {
    doesNotOpen: 'Ce lien ne s’ouvre pas',
    problem: (problem) =>
      ({
        missing: 'Ce lien est coupé : il manque la partie après le #. Redemande-le.',
        damaged: 'Ce lien est coupé ou modifié, et ne peut pas être lu. Redemande-le.',
        'too-new':
          'Ce lien vient d’une version plus récente, ou a été modifié. Mets le jeu à jour, puis rouvre-le.',
        'too-large': `Une fois décompressé, ce lien dépasse la limite de ${size(LIMITS.unpackedLinkBytes)}.`,
        'too-many': `Ce lien dépasse la limite de ${number(LIMITS.listEntries)} entrées.`,
        unplayable: `Un mot de ce lien est injouable : il n’a aucune lettre de sa langue, ou dépasse ${LIMITS.phraseCharacters} caractères (${LIMITS.clueCharacters} pour un indice).`,
        'not-saved':
          'Cette liste n’est pas enregistrée dans ce navigateur. Son bouton « Créer le lien » permet d’y jouer ailleurs.'
      })[problem]
  },
  challengeCreate: {
    description: 'Choisis un mot et envoie-le par lien ou par code QR.',
    introduction: 'Choisis un mot. Envoie-le par lien, ou passe cet appareil.',
    word: 'Mot ou expression',
    hide: 'Masquer la saisie',
    clue: 'Indice (facultatif)',
    unplayable: (cause) => `Ce n’est pas jouable. ${cause}`,
    playHere: 'Jouer sur cet appareil'
  },
  challengeScores: {
    you: 'Toi',
    friend: 'Ton adversaire',
    challenger: 'Défi',
    replier: 'Réponse',
    notSolved: 'Pas trouvé',
    livesLeft: (left, all) => `${count(left, 'vie')} sur ${all}`,
    hints: (all) => (all ? hints(all) : 'Aucun indice'),
    verdict: (verdict, isYours) =>
      ({
        first: isYours ? 'Tu gagnes !' : 'Le défi l’emporte.',
        second: isYours ? 'Ton adversaire gagne.' : 'La réponse l’emporte.',
        draw: 'Égalité.',
        neither: 'L’énigme gagne.'
      })[verdict],
    sendBack: '« Partager » renvoie les deux résultats.',
    heading: 'Résultat du défi',
    playAnother: 'Autre partie',
    tryIt: 'Essayer ce défi'
  },
  dailyStanding: {
    pitch: 'Un mot par jour',
    waiting: (place, streak) => `${place} · ${streak ? `série ${streak}` : 'à jouer'}`,
    solved: (streak) => `Trouvé · série ${streak}`,
    missed: (place) => `${place} · raté`,
    dailyStreak: 'Série en cours',
    streakIn: (code) => `Série en ${languageName(code)}`,
    bestStreak: 'Meilleure série',
    dailyWords: 'Mots du jour',
    dailyWordsIn: (code) => `Mots du jour en ${languageName(code)}`,
    streaks: (current, best) => `Série : ${days(current)}. Record : ${days(best)}.`
  },
  runSummary: {
    over: 'Le marathon est fini',
    newBest: 'Nouveau record !',
    complete: 'Tu as fini le marathon !',
    score: 'Score',
    bestLabel: 'Record',
    solved: 'Mots trouvés',
    number,
    comparison(score, otherBest) {
      if (!otherBest)
        return score ? 'Voilà le score à battre.' : 'Trouve un mot pour établir un record.';
      if (score === otherBest) return 'Tu égales ton record.';
      const gap = points(Math.abs(score - otherBest));
      return score > otherBest
        ? `${gap} de plus que ton ancien record.`
        : `${gap} de moins que ton record.`;
    },
    newRun: 'Nouveau marathon',
    words: 'Les mots',
    earned: (all) => `+${number(all)}`,
    missed: 'Raté',
    shareLine: (marks, score, solved, link) =>
      `Hangman Marathon ${marks} ${points(score)}, ${words(solved)} ${link}`,
    best: (score) => `Record ${number(score)}`,
    atWord: (place) => `Au mot ${place}`,
    bestRuns: 'Meilleurs marathons',
    bestRunsIn: (code) => `Meilleurs marathons en ${languageName(code)}`,
    points,
    loggedRun: (solved, day) => `${words(solved)} · ${date(day, { dateStyle: 'medium' })}`
  },
  listClue: {
    listen: 'Écouter',
    isSpoken: 'L’indice est parlé. Appuie sur « Écouter ».',
    noVoice: 'Cet appareil n’a pas de voix pour ces mots, les indices sont donc écrits.',
    picture: (description) => `Indice en image : ${description}`,
    blank: 'vide'
  },
  listMemory: {
    // The answer may be one of these words. Each pair says the same, and shares no word.
    heading: ['Écris-le de mémoire', 'Souviens-toi, puis tape'],
    rule: ['Seul le premier essai compte.', 'Tu as une chance.'],
    field: ['Ta réponse', 'Écris ici'],
    check: ['Vérifier', 'Terminé'],
    listen: ['Écouter', 'Entendre'],
    typeFirst: ['Écris d’abord le mot.', 'La case est vide.'],
    right: 'Bien écrit !',
    wrong: 'Pas tout à fait',
    youTyped: 'Tu as écrit',
    itIsSpelled: 'On écrit'
  },
  listSummary: {
    score: (found, all) => `Tu as trouvé ${words(found)} sur ${number(all)}.`,
    retryMissed: 'Rejouer les mots ratés',
    playAgain: 'Rejouer toute la liste',
    missed: 'Ratés',
    found: 'Trouvés',
    spelled: (right, all) => `Tu en as bien écrit ${number(right)} sur ${number(all)} de mémoire.`,
    lookAgain: 'À revoir :',
    yourName: 'Ton nom',
    handIn: 'Rendre',
    nameProblem: (problem) =>
      problem.code === 'missing'
        ? 'Écris d’abord ton nom, pour que ton professeur sache qui a fait ce travail.'
        : `Ce nom a ${number(problem.length)} caractères. La limite est de ${number(HAND_IN_LIMITS.nameCharacters)}.`,
    handInFirst: 'Rends d’abord ton travail. Rejouer toute la liste remplace cet essai.',
    firstTry: (found, all) =>
      `Ton professeur reçoit ton premier essai : ${number(found)} sur ${number(all)}.`,
    tooManyWords: (all) =>
      `Cette liste ne peut pas être rendue : elle a ${words(all)}, et la limite est de ${number(HAND_IN_LIMITS.words)}.`,
    yourWork: 'Ton travail, prêt à rendre',
    showCode: 'Montre ce code à ton professeur',
    fineCode:
      'Montre ce code à ton professeur. S’il est trop fin pour être scanné, envoie le lien.',
    noCode: 'Cette liste est trop longue pour un code. Envoie le lien entier à ton professeur.',
    copyLink: 'Copier le lien',
    orSend: 'Lien à envoyer',
    nextPupil: 'Élève suivant',
    keep: 'Garder cette liste',
    kept: 'Cette liste est dans « Listes de mots »',
    notKept: 'La liste n’a pas été gardée : le stockage du navigateur est bloqué ou plein.'
  }
} satisfies Partial<LaterMessages>;

import { LIMITS } from '#lib/rules/limits.ts';
import { count, languageName, list, number, size } from '../wording.ts';
import { words } from './counts.ts';

const PARTS = { word: 'Le mot ou l’expression', clue: 'L’indice', name: 'Le nom' };
const NO_ANSWER = 'le stockage du navigateur ne répond pas.';
const PASTE_THEM = 'Copiez les mots et collez-les ici.';
const KEEP_LESS = 'Ne gardez que les mots et les indices.';
const SEND_FILE = 'Envoyez plutôt le fichier : il s’ouvre sur cette page.';

const rows = (all: number): string => count(all, 'ligne');
const onLine = (line: number, text: string): string => `Ligne ${line} : ${text}`;
const pastLimit = (limit: string): string => `Cette liste dépasse la limite de ${limit}.`;
const tooManyEntries = (): string => pastLimit(`${number(LIMITS.listEntries)} entrées`);
const lacks = (language: string, letter: string): string =>
  `En ${languageName(language)}, il n’y a pas de lettre « ${letter} »`;
const wouldFit = (code?: string): string =>
  code
    ? `Langue qui conviendrait : ${languageName(code)}.`
    : 'Aucune des langues proposées n’a toutes ses lettres.';

const listsProblem: LaterMessages['listsProblem'] = {
  problem(problem) {
    switch (problem.code) {
      case 'missing':
        return 'Il manque le mot.';
      case 'too-long':
        return `${PARTS[problem.part]} a ${number(problem.length)} caractères, et la limite est de ${problem.limit}.`;
      case 'lost-letter':
        return 'Une lettre s’est perdue à l’enregistrement, et s’affiche comme « � ».';
      case 'foreign-letter':
        return `Il contient des lettres hors de A à Z, comme « ${problem.letter} ».`;
      case 'lacked-letter':
        return `${lacks(problem.language, problem.letter)}. ${wouldFit(problem.fitting)}`;
      case 'joined-letters':
        return `L’arabe et les écritures proches lient leurs lettres, comme « ${problem.letter} », qui ne tiennent donc pas dans des cases séparées. Elles peuvent servir dans un indice.`;
      case 'no-alphabet':
        return `« ${problem.letter} » vient d’une écriture sans lettres séparées à deviner. Ce signe peut servir dans un indice.`;
      case 'no-letters':
        return 'Il n’y a aucune lettre à deviner.';
    }
  },
  folded: ({ letter, key, language, fitting }) =>
    `${lacks(language, letter)} : c’est la touche ${key} qui la révélera. ${wouldFit(fitting)}`
};

/** The list editor, and its reader of files. */
export const editor = {
  listsProblem,
  listEditor: {
    name: 'Listes de mots',
    pageTitle: 'Listes de mots · Hangman',
    description: 'Collez les mots de la semaine et jouez-les avec la classe. Sans compte.',
    opening: 'Ouverture de la liste…',
    notOpened: `Impossible d’ouvrir cette liste : ${NO_ANSWER}`,
    notHere:
      'Cette liste n’est pas dans ce navigateur. Elle a été supprimée, ou créée sur un autre appareil.',
    notShown: `Impossible d’afficher vos listes : ${NO_ANSWER}`,
    aNewList: 'Une nouvelle liste',
    editing: (title) => `Modifier « ${title} »`,
    newList: 'Nouvelle liste',
    readyMade: 'Listes toutes prêtes',
    paste: 'Collez vos mots',
    pasteMore: 'Collez des mots à ajouter à cette liste',
    pasteExample: 'volcan - Montagne qui crache de la lave\nglacier\nrécif de corail',
    pasteHint:
      'Un par ligne, ou séparés par des virgules. Un indice peut suivre un tiret, un deux-points ou une tabulation.',
    file: 'Fichier',
    fileHint: () =>
      `Word, Excel, LibreOffice Calc, CSV, texte, Quizlet, Anki, KVTML ou JSON, jusqu’à ${size(LIMITS.listFileBytes)}.`,
    fileNotOpened: 'Impossible d’ouvrir ce fichier.',
    readerNotLoaded:
      'Impossible de charger la partie qui lit les fichiers. Vérifiez la connexion, puis rechargez la page.',
    addedFrom: (file) => `Ajouté depuis « ${file} ».`,
    removeFile: 'Retirer ses lignes',
    preview: 'Aperçu',
    ready: (all) => `${count(all, 'mot prêt', 'mots prêts')}.`,
    added: (all) => `${count(all, 'nouvelle ligne', 'nouvelles lignes')} à la fin.`,
    duplicates: (all) => `${count(all, 'doublon retiré', 'doublons retirés')}.`,
    unplayable: (all) => `${rows(all)} à corriger avant de jouer.`,
    givenAway: (all) =>
      `${count(all, 'indice contient sa', 'indices contiennent leur')} propre réponse.`,
    unusedColumns: (names) => `Non utilisé : ${list(names)}.`,
    removedWord: (word) => `« ${word} » a été retiré.`,
    removedRows: (all) => `${count(all, 'ligne retirée', 'lignes retirées')}.`,
    undo: 'Annuler',
    fixLine: (line) => `Corriger la ligne ${line}`,
    addRow: 'Ajouter une ligne',
    swap: 'Inverser mot et indice',
    swapNew: 'Inverser mot et indice dans les nouvelles lignes',
    wordAt: (line) => `Mot de la ligne ${line}`,
    clueAt: (line) => `Indice de la ligne ${line}`,
    noClue: 'Pas d’indice',
    clue: {
      unknown: 'Indice',
      below: 'Voir dessous',
      removed: 'Les élèves n’ont pas d’indice.',
      change: 'Modifier',
      remove: 'Retirer',
      restore: 'Rétablir',
      actAt: (act, line) => `${act} l’indice du dictionnaire à la ligne ${line}`
    },
    dropLine: (line) => `Retirer la ligne ${line}`,
    dropRow: 'Retirer cette ligne',
    rowProblem: (line, problem) =>
      onLine(
        line,
        problem.code === 'repeats'
          ? `Elle répète la ligne ${problem.line}.`
          : listsProblem.problem(problem)
      ),
    rowFolded: (line, folded) => onLine(line, listsProblem.folded(folded)),
    rowWarnings: {
      'gives-away': 'L’indice contient la réponse.',
      garbled: 'Certaines lettres semblent avoir été abîmées à l’enregistrement.'
    },
    leftOut: 'Laissé de côté',
    reasons: {
      title: 'titre',
      heading: 'intertitre',
      header: 'en-tête',
      comment: 'commentaire',
      divider: 'séparation',
      prose: 'hors de la liste',
      duplicate: 'doublon',
      'extra column': 'rien dans les colonnes choisies',
      'too long': 'bien trop longue',
      'other group': 'autre groupe',
      'you fixed or dropped it': 'corrigée ou retirée par vous'
    },
    leftOutLine: (line, reason, text) =>
      `La ligne ${line} a été laissée de côté${reason ? ` (${reason})` : ''} : « ${text} »`,
    takeBack: 'Utiliser comme mot',
    takeBackLine: (line) => `Utiliser comme mot : ligne ${line}`,
    moreLeftOut: (all) => `Voir ${count(all, 'autre ligne écartée', 'autres lignes écartées')}`,
    playOrShare: 'Jouer ou partager',
    listName: 'Nom',
    play: 'Jouer la liste',
    project: 'Au projecteur',
    createLink: 'Créer le lien',
    save: 'Enregistrer',
    exportCsv: 'Exporter en CSV',
    print: 'Imprimer',
    clueKind: 'Type d’indice',
    clueKinds: {
      written: 'Écrit',
      spoken: 'Parlé',
      picture: 'Une image, s’il y en a une',
      none: 'Aucun'
    },
    clueKindEffects: {
      spoken:
        'L’appareil de chaque élève dit le mot, et « Indice » donne l’indice écrit. Un appareil sans voix pour cette langue l’affiche tout de suite.',
      picture:
        'L’aperçu montre quels mots ont une image. Pour eux, « Indice » donne l’indice écrit. Les autres l’affichent tout de suite.',
      none: 'Les élèves ne voient l’indice écrit que s’ils le demandent.'
    },
    noVoiceHere: 'Cet appareil n’a pas de voix pour la langue de la liste.',
    asksSpelling: 'Écrire chaque mot de mémoire après sa partie',
    pictureShown: 'Les élèves voient cette image.',
    download: 'Télécharger le fichier',
    standings: {
      saved: 'Enregistrée sur cet appareil.',
      unsaved: 'Pas encore enregistrée.',
      outdated:
        'Cette liste a changé ailleurs entre-temps. « Enregistrer » garde votre version comme copie.',
      gone: 'Cette liste a été supprimée de cet appareil. « Enregistrer » la rétablit.',
      unknown: `La liste risque de ne pas être gardée : ${NO_ANSWER}`
    },
    notSaved: 'Impossible d’enregistrer la liste : le stockage du navigateur est bloqué ou plein.',
    linkTooLong: (characters) =>
      `Cette liste est trop longue pour un lien. Il aurait ${number(characters)} caractères, et au-delà de ${number(LIMITS.linkCharacters)} les liens sont coupés. ${SEND_FILE}`,
    tooLargeForLink: () =>
      `Cette liste est trop longue pour un lien. Il contient au plus ${size(LIMITS.unpackedLinkBytes)} et ${number(LIMITS.linkCharacters)} caractères. ${SEND_FILE}`,
    listProblem(problem) {
      switch (problem.code) {
        case 'unread-text':
          return 'Le texte du champ ci-dessus est illisible. Corrigez-le, ou videz le champ.';
        case 'no-words':
          return 'La liste n’a aucun mot jouable.';
        case 'too-many':
          return tooManyEntries();
        default:
          return listsProblem.problem(problem);
      }
    },
    wordCount: words,
    firstWords: (first, hasMore) => first.join(', ') + (hasMore ? '…' : ''),
    moment: (at) => new Date(at).toLocaleString('fr', { dateStyle: 'medium', timeStyle: 'short' }),
    saved: {
      title: 'Listes enregistrées',
      play: 'Jouer',
      playList: (title) => `Jouer ${title}`,
      edit: 'Modifier ou partager',
      editList: (title) => `Modifier ou partager ${title}`,
      delete: 'Supprimer',
      deleteList: (title) => `Supprimer ${title}`,
      question: 'Supprimer cette liste ?',
      effect: (title) => `« ${title} » et votre progression seront supprimées.`
    },
    drafts: {
      title: 'Brouillons',
      changesTo: (title) => `Modifications de « ${title} »`,
      resume: 'Continuer',
      resumeDraft: (title) => `Continuer ${title}`,
      discard: 'Abandonner',
      discardDraft: (title) => `Abandonner ${title}`,
      question: 'Abandonner ce brouillon ?',
      effect: (title) => `Ce qui n’a pas été enregistré de « ${title} » sera supprimé.`
    }
  },
  listEditorChoices: {
    choices: 'Comment le texte a été lu',
    changedRowsStay:
      'Si vous changez un choix, les lignes que vous avez modifiées restent telles quelles.',
    words: 'Les mots sont dans',
    clues: 'Les indices sont dans',
    column: (place, example) => `Colonne ${place} (${example})`,
    everyColumn: 'Toutes les colonnes',
    noColumn: 'Aucune colonne',
    header: 'Il y a un en-tête',
    joinsLines: 'Un indice peut tenir sur plusieurs lignes',
    sheet: 'Feuille',
    group: 'Groupe',
    everyGroup: 'Tous les groupes',
    separator: 'Séparateur',
    otherSeparator: 'Autre',
    ownSeparator: 'Séparé par',
    separators: {
      '\t': 'Tabulation',
      ',': 'Virgule',
      ';': 'Point-virgule',
      '|': 'Barre verticale',
      ' - ': 'Tiret',
      ':': 'Deux-points',
      '=': 'Signe égal',
      '-': 'Trait d’union',
      '  ': 'Plusieurs espaces',
      ' ': 'Espace',
      '': 'Aucun'
    },
    encoding: 'Encodage',
    encodingHint: (name) =>
      `Lu comme ${name}. Si des lettres semblent fausses, choisissez un autre encodage.`,
    encodings: {
      'utf-8': 'Unicode (UTF-8)',
      'utf-16le': 'Unicode (UTF-16 LE)',
      'utf-16be': 'Unicode (UTF-16 BE)',
      'windows-1252': 'Occidental (Windows-1252)',
      macintosh: 'Occidental (Mac Roman)',
      'windows-1250': 'Europe centrale (Windows-1250)',
      'iso-8859-2': 'Europe centrale (ISO 8859-2)',
      'windows-1251': 'Cyrillique (Windows-1251)',
      'koi8-r': 'Cyrillique (KOI8-R)',
      'iso-8859-5': 'Cyrillique (ISO 8859-5)',
      'x-mac-cyrillic': 'Cyrillique (Mac)',
      'windows-1253': 'Grec (Windows-1253)',
      'iso-8859-7': 'Grec (ISO 8859-7)',
      'windows-1254': 'Turc (Windows-1254)',
      'windows-1257': 'Balte (Windows-1257)',
      'windows-1255': 'Hébreu (Windows-1255)',
      'windows-1256': 'Arabe (Windows-1256)'
    }
  },
  listEditorReader: {
    problem: (problem) =>
      ({
        'no-words':
          'Il n’y a aucun mot dans cette liste. Mettez un mot ou une expression par ligne.',
        'too-many-entries': `${tooManyEntries()} Divisez-la en listes plus courtes.`,
        'too-many-cells': `${pastLimit(`${number(LIMITS.listCells)} cellules`)} ${KEEP_LESS}`,
        'too-many-columns': `${pastLimit(`${number(LIMITS.listColumns)} colonnes`)} ${KEEP_LESS}`,
        'too-many-elements': `${pastLimit(`${number(LIMITS.listXmlElements)} éléments XML`)} ${PASTE_THEM}`,
        'too-long': `Chaque ligne dépasse la limite de ${number(LIMITS.listEntryCharacters)} caractères. Mettez un mot par ligne, ou choisissez un séparateur.`,
        'too-large': `${pastLimit(size(LIMITS.listFileBytes))} ${KEEP_LESS}`,
        'unpacks-too-large': `Une fois décompressé, ce fichier dépasse la limite de ${size(LIMITS.listUnpackedBytes)}. ${PASTE_THEM}`,
        'damaged-zip':
          'Ce document, classeur ou fichier zip est abîmé ou coupé. Enregistrez-le de nouveau, puis réessayez.',
        'damaged-json':
          'Ce JSON est abîmé ou coupé. Vérifiez ses virgules, guillemets et crochets.',
        'damaged-xml':
          'Ce fichier KVTML est abîmé ou coupé. Enregistrez-le de nouveau, puis réessayez.',
        'not-text':
          'Dans cet encodage, ce fichier n’est pas du texte. Si c’est une liste de mots, choisissez UTF-16 sous « Encodage ».',
        pdf: `C’est un PDF. ${PASTE_THEM}`,
        picture: 'C’est une image. Saisissez ou collez ses mots ici.',
        'old-office':
          'C’est un ancien fichier .doc ou .xls, ou il a un mot de passe. Enregistrez-le en .docx ou .xlsx, sans mot de passe.',
        'rich-text': 'C’est un document RTF. Enregistrez-le en .docx, ou collez les mots ici.',
        markup: `C’est une page web ou du XML, pas une liste de mots. ${PASTE_THEM}`,
        'other-zip':
          'C’est un zip d’un autre type, comme Pages, Numbers, .odt ou un paquet Anki. Exportez-le en .docx, .xlsx ou texte brut.',
        backup: 'C’est une sauvegarde de Hangman. Importez-la sur la page « Tes résultats ».'
      })[problem]
  }
} satisfies Partial<LaterMessages>;

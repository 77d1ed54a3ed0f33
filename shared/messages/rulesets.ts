import type { Texts } from './entry';

export const RULESET_TEXTS = {
  'tab.rulesets': ['Règles', 'Rulesets'],

  'ruleset.fr': ['Français', 'French'],
  'ruleset.en': ['Anglais', 'English'],
  'ruleset.ru': ['Russe', 'Russian'],
  'ruleset.es': ['Espagnol', 'Spanish'],
  'ruleset.de': ['Allemand', 'German'],
  'ruleset.it': ['Italien', 'Italian'],
  'ruleset.nl': ['Néerlandais', 'Dutch'],
  'ruleset.ro': ['Roumain', 'Romanian'],
  'ruleset.erudit': ['Érudit (Эрудит)', 'Erudit (Эрудит)'],
  'rulesets.choose': ['Langue et grille', 'Language and board'],
  'words.otherPractice': [
    'Cette liste libre n’est pas une liste officielle. Un mot absent vous est soumis, jamais compté zéro d’office.',
    'This open list is not an official one. A missing word is put to you, never silently zeroed.',
  ],

  'rulesets.name': ['Nom', 'Name'],
  'rulesets.copyName': ['Nom de votre copie', 'Name of your copy'],
  'rulesets.copy': ['{name}, variante', '{name}, variant'],
  'rulesets.import': ['Importer…', 'Import…'],
  'rulesets.export': ['Exporter', 'Export'],
  'rulesets.remove': ['Supprimer', 'Remove'],
  'rulesets.save': ['Enregistrer', 'Save'],
  'rulesets.rows': ['Lignes', 'Rows'],
  'rulesets.columns': ['Colonnes', 'Columns'],
  'rulesets.brush': ['Pinceau', 'Brush'],
  'rulesets.mirrored': ['En symétrie', 'Mirrored'],
  'rulesets.look': ['Couleurs', 'Colours'],
  'rulesets.paintHelp': [
    'Peignez la grille à la souris, ou avec les flèches et Espace.',
    'Paint the board with the mouse, or with the arrows and Space.',
  ],
  'rulesets.rackSize': ['Tirage', 'Rack size'],
  'rulesets.maxLaid': ['Posées au plus', 'Most laid'],
  'rulesets.blanks': ['Jokers', 'Blanks'],
  'rulesets.practiceList': ['Liste d’entraînement', 'Practice list'],
  'rulesets.bonuses': ['Prime, par lettres posées', 'Bonus, by tiles laid'],
  'rulesets.bonusFor': ['Prime pour {tiles}', 'Bonus for {tiles}'],
  'rulesets.early': ['Voyelles et consonnes :', 'Vowels and consonants:'],
  'rulesets.earlyMoves': ['jusqu’au coup', 'up to move'],
  'rulesets.late': ['puis', 'then'],
  'brush.plain': ['Case simple', 'Plain square'],
  'brush.letter2': ['Lettre double', 'Double letter'],
  'brush.letter3': ['Lettre triple', 'Triple letter'],
  'brush.word2': ['Mot double', 'Double word'],
  'brush.word3': ['Mot triple', 'Triple word'],
  'brush.start': ['Case de départ', 'Starting square'],
  'look.standard': ['Habituelles', 'Usual'],
  'look.erudit': ['Érudit', 'Erudit'],
  'practice.fr': ['Français', 'French'],
  'practice.en': ['Anglais', 'English'],
  'practice.ru': ['Russe', 'Russian'],
  'practice.ru-nouns': ['Noms russes', 'Russian nouns'],
  'practice.none': ['Aucune', 'None'],
  'letters.letter': ['Lettre', 'Letter'],
  'letters.count': ['Nombre', 'Count'],
  'letters.value': ['Valeur', 'Value'],
  'letters.kind': ['Nature', 'Kind'],
  'letters.spoken': ['Annoncée', 'Announced as'],
  'letters.total': ['{n} en tout', '{n} in all'],
  'letters.vowel': ['voyelle', 'vowel'],
  'letters.consonant': ['consonne', 'consonant'],
  'letters.either': ['au choix', 'either'],
  'letters.add': ['Ajouter une lettre après {letter}', 'Add a letter after {letter}'],
  'letters.remove': ['Ôter la lettre {letter}', 'Remove the letter {letter}'],

  'ask.drop-ruleset': [
    'Les changements de « {name} » ne sont pas enregistrés. Les abandonner ?',
    'The changes to “{name}” are not saved. Drop them?',
  ],
  'ask.replace-ruleset': [
    'Vous avez déjà une règle « {name} ». La remplacer ?',
    'You already have a ruleset “{name}”. Replace it?',
  ],
  'ask.remove-ruleset': [
    'Supprimer la règle « {name} » ? Les rencontres et les parties qui l’emploient en gardent leur copie.',
    'Remove the ruleset “{name}”? The events and games that use it keep their copy.',
  ],
  'said.ruleset-saved': ['Règle « {name} » enregistrée.', 'Ruleset “{name}” saved.'],
  'said.ruleset-removed': ['Règle « {name} » supprimée.', 'Ruleset “{name}” removed.'],

  'other-ruleset': [
    'Cette rencontre se joue avec la règle « {name} », et ne peut en changer.',
    'This event is played with the ruleset “{name}”, and cannot change it.',
  ],
  'imitated-tile': [
    '{word} : deux lettres côte à côte ne peuvent pas remplacer la lettre {tile}.',
    '{word}: tiles side by side cannot stand for the tile {tile}.',
  ],

  'ruleset-other-file': [
    'Ce n’est pas un fichier de règle : son champ « format » doit valoir « {format} ».',
    'This is not a ruleset file: its field “format” must be “{format}”.',
  ],
  'ruleset-newer': [
    'Cette règle (version {version}) vient d’un Reliquat plus récent.',
    'This ruleset (version {version}) comes from a newer Reliquat.',
  ],
  'ruleset-bad-field': [
    'Le champ « {field} » manque, ou n’a pas une valeur permise.',
    'The field “{field}” is missing, or has a value that it cannot take.',
  ],
  'ruleset-unknown-field': ['Une règle n’a pas de champ « {field} ».', 'A ruleset has no field “{field}”.'],
  'ruleset-name': [
    'Donnez à la règle un nom de {least} à {most} caractères visibles, sur une ligne.',
    'Give the ruleset a name of {least} to {most} visible characters, on one line.',
  ],
  'ruleset-name-taken': [
    'Le nom « {name} » est celui d’une autre règle.',
    'The name “{name}” is that of another ruleset.',
  ],
  'ruleset-board-size': [
    'Une grille a de {least} à {most} lignes, et de {least} à {most} colonnes.',
    'A board has {least} to {most} rows, and {least} to {most} columns.',
  ],
  'ruleset-row-length': [
    'La ligne {row} a {found} cases, et la ligne A en a {columns}.',
    'Row {row} has {found} squares, and row A has {columns}.',
  ],
  'ruleset-square': [
    'La case {square} doit être un point, ou d, t, D ou T.',
    'The square {square} must be a dot, or d, t, D or T.',
  ],
  'ruleset-start': [
    'La case de départ {square} est hors de la grille.',
    'The starting square {square} is off the board.',
  ],
  'ruleset-premiums': [
    'En {line}, un seul mot pourrait être multiplié par {factor, number} ; le plus permis est {most}.',
    'Along {line}, one word could be multiplied by {factor, number}; the most allowed is {most}.',
  ],
  'ruleset-letter-count': [
    'Un alphabet a de {least} à {most} lettres.',
    'An alphabet has {least} to {most} letters.',
  ],
  'ruleset-letter': [
    'La lettre n° {n}, « {letter} », doit être faite d’une à trois majuscules qui ont leur minuscule.',
    'Letter {n}, “{letter}”, must be one to three capitals, each with a small letter of its own.',
  ],
  'ruleset-letter-twice': ['La lettre {letter} figure deux fois.', 'The letter {letter} is listed twice.'],
  'ruleset-tile-count': [
    'Le nombre de {letter} doit être un entier de {least} à {most}.',
    'The count of {letter} must be a whole number from {least} to {most}.',
  ],
  'ruleset-tile-value': [
    'La valeur de {letter} doit être un entier de {least} à {most}.',
    'The value of {letter} must be a whole number from {least} to {most}.',
  ],
  'ruleset-spoken': [
    'Le mot qui annonce {letter} doit tenir en {most} caractères, sur une ligne.',
    'The word that announces {letter} must fit in {most} characters, on one line.',
  ],
  'ruleset-blanks': ['Un jeu a de {least} à {most} jokers.', 'A set has {least} to {most} blanks.'],
  'ruleset-list': [
    'La liste d’entraînement « {list} » s’écrit avec d’autres lettres, ou dans un autre ordre. Mettez à 0 le nombre d’une lettre plutôt que de l’ôter, ou passez-vous de cette liste.',
    'The practice list “{list}” is spelled with other letters, or in another order. Set a letter’s count to 0 instead of removing it, or do without that list.',
  ],
  'ruleset-rack': ['Un tirage a de {least} à {most} lettres.', 'A rack has {least} to {most} tiles.'],
  'ruleset-laid': [
    'On doit pouvoir poser au moins 2 lettres, et au plus les {most} du tirage.',
    'The most tiles laid must be at least 2, and at most the rack’s {most}.',
  ],
  'ruleset-bonus-tiles': [
    'Une prime est prévue pour « {tiles} » lettres, mais on en pose de 1 à {most}.',
    'There is a bonus for “{tiles}” tiles, but a play lays 1 to {most}.',
  ],
  'ruleset-bonus': [
    'La prime pour {tiles} lettres doit être un entier de {least} à {most}.',
    'The bonus for {tiles} tiles must be a whole number from {least} to {most}.',
  ],
  'ruleset-bag': [
    'Le sac a {tiles, number} lettres ; il en faut de {least} (un tirage) à {most}.',
    'The bag has {tiles, number} tiles; it takes {least} (one rack) to {most}.',
  ],
  'ruleset-draw-moves': [
    'La première règle de tirage vaut pour {least} à {most} coups.',
    'The first draw rule holds for {least} to {most} moves.',
  ],
  'ruleset-draw': [
    'D’un tirage de {rackSize} lettres, on peut exiger de {least} à {most} voyelles, et autant de consonnes.',
    'A rack of {rackSize} tiles can be made to hold {least} to {most} vowels, and as many consonants.',
  ],
  'ruleset-kind': [
    'Le sac manque de {kind, select, vowel {voyelles} other {consonnes}} : il en faut au moins {least}.',
    'The bag is short of {kind, select, vowel {vowels} other {consonants}}: it takes at least {least}.',
  ],
} satisfies Texts;

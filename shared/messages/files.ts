/** Reading and writing the files that referees exchange. */
import type { Texts } from './entry';

export const FILE_TEXTS = {
  'file-empty': ['Le fichier est vide.', 'The file is empty.'],
  'file-too-large': [
    'Le fichier dépasse la limite de {megabytes} Mo.',
    'The file is over the limit of {megabytes} MB.',
  ],
  'file-not-text': [
    'Ce fichier n’est pas du texte. Enregistrez-le en texte ou en CSV, ou collez son contenu.',
    'This file is not text. Save it as text or CSV, or paste its content.',
  ],
  'file-too-many-rows': [
    'Le fichier a plus de {most, number} lignes.',
    'The file has more than {most, number} rows.',
  ],
  'file-too-many-cells': [
    'Le tableau est trop grand : {columns} colonnes et {cells, number} cellules au plus.',
    'The table is too large: at most {columns} columns and {cells, number} cells.',
  ],
  'file-line-too-long': [
    'Cette ligne dépasse {most, number} caractères.',
    'This line is longer than {most, number} characters.',
  ],
  'file-open-quote': [
    'Un guillemet (") ouvre un champ et ne le ferme pas au bon endroit.',
    'A quotation mark (") opens a field and does not close it in the right place.',
  ],
  'workbook-other-kind': [
    'Ce document n’est pas un classeur .xlsx, ou il a un mot de passe. Enregistrez-le en .xlsx ou en CSV.',
    'This document is not an .xlsx workbook, or it has a password. Save it as .xlsx or CSV.',
  ],
  'workbook-damaged': [
    'Ce classeur est endommagé. Ouvrez-le dans le tableur et enregistrez-le de nouveau.',
    'This workbook is damaged. Open it in the spreadsheet and save it again.',
  ],
  'workbook-too-large': [
    'Une fois décompressé, ce classeur dépasse la limite de {megabytes} Mo.',
    'Once unpacked, this workbook is over the limit of {megabytes} MB.',
  ],
  'row-too-wide': [
    'Cette ligne a plus de champs que l’en-tête. Un champ qui contient le séparateur se met entre guillemets.',
    'This row has more fields than the header. A field that holds the separator goes in quotation marks.',
  ],
  'column-twice': [
    'Deux colonnes s’intitulent « {heading} » : n’en gardez qu’une.',
    'Two columns are headed “{heading}”: keep only one.',
  ],
  'cell-altered': [
    'Le tableur a remplacé une valeur par « {text} ». Mettez la colonne au format Texte et ressaisissez-la.',
    'The spreadsheet replaced a value with “{text}”. Format the column as Text and type it again.',
  ],
  'cell-too-long': ['« {text}… » dépasse {most} caractères.', '“{text}…” is longer than {most} characters.'],
  'cell-no-table': ['Le numéro de table manque.', 'The table number is missing.'],
  'cell-no-move': ['Le numéro du coup manque.', 'The move number is missing.'],
  'cell-not-table': [
    '« {text} » n’est pas un numéro de table, de 1 à {most}.',
    '“{text}” is not a table number, from 1 to {most}.',
  ],
  'cell-not-move': ['« {text} » n’est pas un numéro de coup.', '“{text}” is not a move number.'],
  'cell-not-score': [
    '« {text} » n’est pas un score : il faut un nombre entier de points.',
    '“{text}” is not a score: it must be a whole number of points.',
  ],
  'cell-not-word': ['« {text} » n’est pas un mot.', '“{text}” is not a word.'],

  'sheet-no-moves': [
    'Aucun coup dans ce fichier. Il faut une ligne par coup : numéro, tirage, mot, référence, score.',
    'No move was found in this file. Each move needs a row: number, rack, word, reference, score.',
  ],
  'sheet-too-many-moves': ['La partie a plus de {most} coups.', 'The game has more than {most} moves.'],
  'sheet-word-missing': ['Le mot manque sur cette ligne.', 'The word is missing from this row.'],
  'sheet-move-order': [
    'Le coup {found} vient là où le coup {expected} était attendu.',
    'Move {found} comes where move {expected} was expected.',
  ],
  'sheet-no-rack': ['Le coup {move} n’a pas de tirage.', 'Move {move} has no rack.'],
  'sheet-no-word': ['Le coup {move} n’a pas de mot retenu.', 'Move {move} has no retained word.'],
  'sheet-no-reference': ['{word} n’a pas de référence.', '{word} has no reference.'],
  'sheet-unknown-formula': [
    'La formule « {text} » n’est pas prise en charge.',
    'The formula “{text}” is not supported.',
  ],
  'sheet-several-games': [
    'Ce fichier contient plusieurs parties : il en faut une par fichier.',
    'This file holds several games: each needs a file of its own.',
  ],
  'sheet-bad-json': [
    'Ce fichier JSON est incomplet ou mal formé.',
    'This JSON file is incomplete or ill-formed.',
  ],
  'sheet-bad-json-field': [
    'Le champ « {field} » manque à cette partie, ou n’a pas le bon type.',
    'The field “{field}” is missing from this game, or has the wrong type.',
  ],
  'xml-damaged': ['Ce fichier XML est incomplet ou mal formé.', 'This XML file is incomplete or ill-formed.'],
  'xml-too-complex': [
    'Ce fichier XML déclare des entités ou dépasse {most} niveaux.',
    'This XML file declares entities or nests more than {most} levels deep.',
  ],
  'xml-too-many-tags': [
    'Ce fichier XML a plus de {most, number} balises.',
    'This XML file has more than {most, number} tags.',
  ],
  'eliot-other-format': [
    'Ce fichier XML ou HTML n’est pas une partie d’Eliot au format 2.',
    'This XML or HTML file is not an Eliot game in format 2.',
  ],
  'eliot-free-game': [
    'C’est une partie libre d’Eliot, et non une partie en duplicate.',
    'This is an Eliot free game, not a duplicate game.',
  ],

  'players-none': ['Aucun joueur dans ce fichier.', 'No player was found in this file.'],
  'output-is-event': [
    'Ce nom est celui d’une rencontre, qui serait écrasée. Donnez-en un autre.',
    'This is the name of an event, which would be overwritten. Give another.',
  ],
  'json-too-many-values': [
    'Ce JSON a plus de {most, number} valeurs.',
    'This JSON has more than {most, number} values.',
  ],
  'players-too-many': [
    'La liste a plus de {most, number} joueurs.',
    'The list has more than {most, number} players.',
  ],
  'players-no-name-column': [
    'Aucune colonne ne donne le nom des joueurs.',
    'No column gives the players’ names.',
  ],
  'players-no-name': ['Le nom du joueur manque.', 'The player’s name is missing.'],
  'players-same-table': [
    'La table {table} est déjà attribuée à la ligne {first}.',
    'Table {table} is already given on line {first}.',
  ],
  'players-same-licence': [
    'La licence {licence} figure déjà à la ligne {first}.',
    'Licence {licence} is already on line {first}.',
  ],
  'players-same-name': [
    '{name} figure déjà à la ligne {first}. Distinguez les homonymes par leur licence ou leur club.',
    '{name} is already on line {first}. Tell namesakes apart by their licence or their club.',
  ],

  'slips-none': ['Aucun bulletin dans ce fichier.', 'No slip was found in this file.'],
  'slips-columns': [
    'Il faut une colonne « coup », une colonne « table », puis « mot », « référence » et « score », ou « score » seule.',
    'The file needs a “move” column, a “table” column, then “word”, “reference” and “score”, or “score” alone.',
  ],
  'slips-twice': [
    'La table {table} a déjà un bulletin pour le coup {move}, à la ligne {first}.',
    'Table {table} already has a slip for move {move}, on line {first}.',
  ],

  'word-list-no-words': [
    'Ce fichier ne contient aucun mot de 2 à {longest} lettres de cet alphabet.',
    'This file holds no word of 2 to {longest} letters of this alphabet.',
  ],
  'word-list-other-file': [
    'Ce fichier n’est pas une liste d’un mot par ligne : {bad, number} lignes sur {lines, number} contiennent autre chose.',
    'This file is not a list of one word a line: {bad, number} of its {lines, number} lines hold something else.',
  ],

  'export-other-format': [
    'Le format « {format} » n’existe pas pour cet export. Choisissez parmi : {formats}.',
    'This export has no “{format}” format. Choose from: {formats}.',
  ],
  'export-no-game': ['Il n’y a pas de partie {n}.', 'There is no game {n}.'],
  'export-no-moves': ['La partie {n} n’a aucun coup retenu.', 'Game {n} has no retained move.'],
  'export.players': ['Joueurs', 'Players'],
  'export.formula': ['Formule : {formula}', 'Formula: {formula}'],

  'page.board': ['Grille de la partie {n}', 'Board of game {n}'],
  'page.first': ['Premier coup', 'First move'],
  'page.back': ['Reculer', 'Back'],
  'page.forward': ['Avancer', 'Forward'],
  'page.last': ['Dernier coup', 'Last move'],
  'page.hint': [
    'Rejouez la partie : chaque tirage s’affiche avant sa solution.',
    'Replay the game: each rack shows before its answer.',
  ],
  'page.credit': ['Arbitré avec Reliquat', 'Refereed with Reliquat'],
} as const satisfies Texts;

/** What is wrong with a rack or a play, and why one top comes before another. */
import type { Texts } from './entry';

export const PLAY_TEXTS = {
  'bad-reference': [
    '« {text} » n’est pas une référence : écrivez H4 (horizontal) ou 4H (vertical).',
    '“{text}” is not a reference: write H4 (across) or 4H (down).',
  ],
  'not-a-letter': [
    '« {character} », dans « {text} », n’est pas une lettre du jeu.',
    '“{character}”, in “{text}”, is not a letter of the game.',
  ],
  'bad-rack': [
    '« {text} » n’est pas un tirage : écrivez AB+CDEFG ou -ABCDEFG.',
    '“{text}” is not a rack: write AB+CDEFG or -ABCDEFG.',
  ],
  'bad-board': [
    'La grille doit avoir {rows} lignes de {columns} cases.',
    'The board must have {rows} rows of {columns} squares.',
  ],
  'word-too-short': ['Un mot a au moins deux lettres.', 'A word has at least two letters.'],
  'off-board': ['{word} en {reference} sort de la grille.', '{word} at {reference} runs off the board.'],
  'misses-star': [
    '{word} en {reference} ne couvre pas l’étoile ({square}).',
    '{word} at {reference} misses the star ({square}).',
  ],
  'touches-nothing': [
    '{word} en {reference} ne touche aucune lettre de la grille.',
    '{word} at {reference} touches nothing on the board.',
  ],
  clash: [
    '{word} en {reference} bute en {square} : la case porte un {found}, pas un {letter}.',
    '{word} at {reference} clashes at {square}: the square holds {found}, not {letter}.',
  ],
  'not-whole': [
    '{word} en {reference} n’est pas le mot entier : la grille donnerait {whole}.',
    '{word} at {reference} is not the whole word: the board would read {whole}.',
  ],
  'no-new-tile': ['{word} en {reference} ne pose aucune lettre.', '{word} at {reference} lays no tile.'],
  'not-in-rack': [
    '{word} demande des lettres absentes du tirage : {letters}{blanks, plural, =0 {} one {, pour un seul joker} other {, pour # jokers}}.',
    '{word} needs tiles that are not in the rack: {letters}{blanks, plural, =0 {} one {, with only one blank} other {, with only # blanks}}.',
  ],
  'blank-not-in-rack': [
    '{word} demande plus de jokers que le tirage n’en a.',
    '{word} needs more blanks than the rack has.',
  ],
  'too-many-tiles': [
    '{word} pose plus de {most} lettres, le maximum de cette formule.',
    '{word} lays more than {most} tiles, the most that this formula allows.',
  ],
  'unknown-word': ['{word} n’est pas dans la liste de mots.', '{word} is not in the word list.'],
  'unknown-cross-word': [
    'Le mot formé en raccord {word} n’est pas dans la liste de mots.',
    'The cross word {word} is not in the word list.',
  ],
  'wrong-score': [
    '{word} en {reference} fait {score} points, et non {written}.',
    '{word} at {reference} scores {score}, not {written}.',
  ],
  'wrong-total': [
    'Les coups totalisent {total} points, et non {written}.',
    'The moves add up to {total}, not {written}.',
  ],

  'not-in-bag': [
    '{tile, select, blank {{left, plural, =0 {Le sac n’a plus de joker} one {Le sac n’a plus qu’un joker} other {Le sac n’a plus que # jokers}}} other {{left, plural, =0 {Le sac n’a plus de {tile}} one {Le sac n’a plus qu’un {tile}} other {Le sac n’a plus que # {tile}}}}}.',
    '{tile, select, blank {{left, plural, =0 {The bag has no blank left} one {The bag has only one blank left} other {The bag has only # blanks left}}} other {{left, plural, =0 {The bag has no {tile} left} other {The bag has only # {tile} left}}}}.',
  ],
  'rack-size': [
    'Le tirage doit avoir {expected} lettres ; celui-ci en aurait {found}.',
    'The rack must have {expected} tiles; this one would have {found}.',
  ],
  'wrong-leave': [
    '{leave, select, none {Il n’y a pas de reliquat} other {Le reliquat est {leave}}}, ce que {rack} contredit. Après un rejet, commencez le tirage par « - ».',
    '{leave, select, none {There is no leave} other {The leave is {leave}}}, which {rack} contradicts. After a rejection, begin the rack with “-”.',
  ],
  'joker-count': [
    'En partie joker, chaque tirage a un joker et un seul (§3.8.1).',
    'In a joker game each rack holds exactly one blank (§3.8.1).',
  ],
  'draw-rule': [
    '{rack} doit être rejeté : il faut {least, plural, one {une voyelle et une consonne} other {# voyelles et # consonnes}} (§3.2).',
    '{rack} must be rejected: it needs {least, plural, one {one vowel and one consonant} other {# vowels and # consonants}} (§3.2).',
  ],
  'same-rack': [
    '{rack} est le tirage du coup annulé : il en faut un autre (§3.6).',
    '{rack} is the rack of the cancelled move: a different one is needed (§3.6).',
  ],
  'after-the-end': ['La partie était déjà finie (§3.7).', 'The game was already over (§3.7).'],
  'word-list-too-dense': [
    'Cette liste est trop grande pour être compilée. Est-ce bien une liste de mots ?',
    'This list is too large to compile. Is it really a list of words?',
  ],

  'announce.rejection': ['Rejet.', 'Rejection.'],
  'announce.leave': [
    '{count, plural, one {Il reste une lettre} other {Il reste # lettres}} : {tiles}.',
    '{count, plural, one {One tile is left} other {# tiles are left}}: {tiles}.',
  ],
  'announce.drawn': ['Je tire : {tiles}.', 'I draw: {tiles}.'],
  'announce.rack': ['Le tirage : {tiles}.', 'The rack: {tiles}.'],
  'announce.play': [
    'Pour {score} points, {direction, select, across {horizontalement} other {verticalement}}, en {reference} : {word}. {spelling}.',
    'For {score} points, {direction}, at {reference}: {word}. {spelling}.',
  ],
  'announce.cross-words': ['Formant {words}.', 'Forming {words}.'],
  'announce.recall': ['{word}, en {reference}, {score} points.', '{word}, at {reference}, {score} points.'],

  'why.prepared': ['Le mot de la partie préparée', 'The prepared game’s word'],
  'why.spares-blank': ['Garde le joker : obligatoire (§3.4)', 'Spares the blank: compulsory (§3.4)'],
  'why.ends-game': ['Termine la partie : obligatoire (§3.4)', 'Ends the game: compulsory (§3.4)'],
  'why.spends-blank': [
    'Exclu : un isotop garde le joker (§3.4)',
    'Barred: a tied top spares the blank (§3.4)',
  ],
  'why.goes-on': ['Exclu : un isotop termine la partie (§3.4)', 'Barred: a tied top ends the game (§3.4)'],
  'why.opens': [
    'Laisse {lanes, plural, one {# place} other {# places}} de scrabble, {triples, plural, one {# case rouge} other {# cases rouges}} à portée',
    'Leaves {lanes, plural, one {# spot} other {# spots}} for a bingo, {triples, plural, one {# red square} other {# red squares}} in reach',
  ],
} as const satisfies Texts;

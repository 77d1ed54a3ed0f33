import type { Texts } from './entry';

export const WORD_TOOL_TEXTS = {
  'tab.words': ['Mots', 'Words'],
  'lookUp.field': ['Mot, tirage ou motif', 'Word, rack or pattern'],
  'lookUp.noList': [
    'Aucune liste de mots n’est choisie : il n’y a rien où chercher. Choisissez-en une, ou importez la vôtre.',
    'No word list is chosen, so there is nothing to search. Choose one, or import your own.',
  ],
  'lookUp.valid': ['Valable', 'Valid'],
  'lookUp.invalid': ['Non valable', 'Not valid'],
  'lookUp.unknown': ['Absent de cette liste : voyez le dictionnaire', 'Not in this list: see the dictionary'],
  'lookUp.ruled': ['sur décision', 'by a ruling'],

  'lookUp.before': ['Une lettre avant', 'A letter before'],
  'lookUp.after': ['Une lettre après', 'A letter after'],
  'lookUp.anagrams': ['Anagrammes', 'Anagrams'],
  'lookUp.oneMore': ['Avec une lettre de plus', 'With one more letter'],
  'lookUp.shorter': ['Mots plus courts', 'Shorter words'],
  'lookUp.pattern': ['Dans cet ordre', 'In this order'],
  'lookUp.length': ['{length} lettres', '{length} letters'],
  'lookUp.count': [
    '{count, plural, =0 {aucun mot} one {# mot} other {# mots}}',
    '{count, plural, =0 {no word} one {# word} other {# words}}',
  ],
  'lookUp.more': ['et {count, number} de plus', 'and {count, number} more'],

  'lookUp.help': ['Tapez : les réponses suivent', 'Type, and the answers follow'],
  'lookUp.help.word': [
    'Vérifie le mot, et donne ses rallonges d’une lettre et ses anagrammes.',
    'Checks the word, and gives its one-letter extensions and its anagrams.',
  ],
  'lookUp.help.words': ['Vérifie plusieurs mots à la fois.', 'Checks several words at once.'],
  'lookUp.help.blank': [
    '? est un joker : les anagrammes du tirage, et les mots qui ont ces lettres dans cet ordre.',
    '? is a blank: the rack’s anagrams, and the words that have these letters in this order.',
  ],
  'lookUp.help.run': ['* tient lieu d’autant de lettres qu’on veut.', '* stands for any number of letters.'],
  'lookUp.example.word': ['MARINE', 'TRAIN'],
  'lookUp.example.words': ['JEU WU KAS', 'JOE QI ZAS'],
  'lookUp.example.blank': ['MAR?NES', 'RETA?NS'],
  'lookUp.example.run': ['*WAT*', '*ZZL*'],
  'lookUp.keys': [
    'Entrée sélectionne le texte, pour taper le suivant. Échap l’efface.',
    'Enter selects the text, ready for the next. Esc clears it.',
  ],

  'look-up-too-long': [
    'Une recherche a {most} signes au plus ; celle-ci en a {count}.',
    'A search has at most {most} signs; this one has {count}.',
  ],
  'look-up-one-pattern': [
    'Avec ? ou *, cherchez un seul tirage ou motif à la fois, sans espace.',
    'With ? or *, search for one rack or pattern at a time, with no space.',
  ],
} satisfies Texts;

/** The game screen: the move, the clock and the slips. */
import type { Texts } from './entry';

export const GAME_SCREEN_TEXTS = {
  'game.board': ['La grille', 'The board'],
  'game.announce': ['À annoncer', 'To announce'],
  'game.bag': ['Dans le sac : {n}', 'In the bag: {n}'],
  'game.hideTop': ['Cacher le top', 'Hide the top'],
  'game.problems': [
    '{n, plural, one {Un coup ne concorde plus} other {# coups ne concordent plus}} : voir',
    '{n, plural, one {One move no longer fits} other {# moves no longer fit}}: see',
  ],
  'premium.letter2': ['LD', 'DL'],
  'premium.letter3': ['LT', 'TL'],
  'premium.word2': ['MD', 'DW'],
  'premium.word3': ['MT', 'TW'],

  'rack.type': [
    '{n, plural, =0 {Le sac est vide} one {La lettre sortie du sac} other {Les # lettres sorties du sac}}',
    '{n, plural, =0 {The bag is empty} one {The tile drawn from the bag} other {The # tiles drawn from the bag}}',
  ],
  'rack.hint': ['? pour un joker ; vide : Reliquat tire', '? for a blank; empty: Reliquat draws'],
  'rack.draw': ['Tirer au hasard', 'Draw at random'],
  'rack.accept': ['Valider ce tirage', 'Use this rack'],
  'rack.prepared': ['Tirage suivant', 'Next rack'],
  'rack.rejected': [
    'Rejet de {rack} : remettez tout dans le sac, reliquat compris. Il faut {least, plural, one {une voyelle et une consonne} other {# voyelles et # consonnes}}.',
    '{rack} is rejected: put everything back, the leave too. The rack needs {least, plural, one {one vowel and one consonant} other {# vowels and # consonants}}.',
  ],
  'rack.optional': ['Joker ou Y : à votre gré (§3.2).', 'Blank or Y: your choice (§3.2).'],

  'clock.start': ['Lancer', 'Start'],
  'clock.pause': ['Pause', 'Pause'],
  'clock.resume': ['Reprendre', 'Resume'],
  'clock.reset': ['Remettre le chrono à zéro', 'Reset the clock'],
  'clock.over': ['Terminé', 'Time'],

  'play.start': ['Lancer le chrono', 'Start the clock'],
  'play.reveal': ['Montrer le top', 'Show the top'],
  'play.reject': ['Rejeter le tirage', 'Reject the rack'],
  'play.retain': ['Retenir {word}', 'Retain {word}'],
  'play.retainTyped': ['Retenir le mot tapé', 'Retain the typed word'],
  'play.search': [
    'Chercher une solution, ou taper un mot et sa référence',
    'Search the plays, or type a word and its reference',
  ],
  'play.searchAmong': [
    '{n, number} solutions : chercher, ou MOT H4',
    '{n, number} plays: search, or WORD H4',
  ],
  'play.type': ['Tapez le mot et sa référence : MOT H4', 'Type the word and its reference: WORD H4'],
  'play.hidden': ['Le top est caché', 'The top is hidden'],
  'play.list': ['Solutions', 'Plays'],
  'play.none': [
    'Ce tirage n’a aucune solution dans la liste (§3.6).',
    'This rack has no play in the list (§3.6).',
  ],
  'play.noMatch': [
    'Pour retenir un mot absent de la liste, tapez-le avec sa référence.',
    'To retain a word that is not listed, type it with its reference.',
  ],

  'over.title': ['Partie terminée', 'Game over'],
  'over.left': ['Reliquat :', 'Left:'],
  'over.mark': [
    '{n, plural, one {Corriger le dernier bulletin} other {Corriger # bulletins}}',
    '{n, plural, one {Mark the last slip} other {Mark # slips}}',
  ],
  'over.print': ['Imprimer les résultats', 'Print the results'],
  'over.next': ['Passer à la partie {n}', 'Go on to game {n}'],
  'over.resume': ['Reprendre la partie', 'Resume the game'],
  'over.playOn': ['Continuer : un mot manque à la liste', 'Play on: the list lacks a word'],
  'over.solo': ['{name}, table {table} : {n}', '{name}, table {table}: {n}'],

  'slips.title': ['Bulletins', 'Slips'],
  'slips.ofMove': ['Bulletins du coup {n}', 'Slips of move {n}'],
  'slips.none': [
    'Vous les saisirez ici, pendant que le chrono du coup suivant tourne.',
    'You will enter them here, while the next move’s clock runs.',
  ],
  'slips.previous': ['Coup précédent', 'Previous move'],
  'slips.next': ['Coup suivant', 'Next move'],
  'slips.missing': [
    '{n, plural, =0 {Complet} other {# à corriger}}',
    '{n, plural, =0 {All in} other {# to mark}}',
  ],
  'slips.tables': ['Tables', 'Tables'],
  'slips.text': ['Score, ou mot et référence', 'Score, or word and reference'],
  'slips.hint': ['32 · MOT H4 · * top · - rien', '32 · WORD H4 · * top · - none'],
  'slips.pile': ['Par pile', 'By pile'],
  'slips.rest': ['Les autres :', 'All the rest:'],
  'slips.restAbsent': ['Sans bulletin', 'No slip'],
  'slips.held': ['En attente : coup {move}, table {tables}', 'Not saved yet: move {move}, table {tables}'],
  'slips.retype': ['Corriger', 'Retype'],
  'slips.toDecide': ['À décider', 'To decide'],
  'slips.aboveTop': [
    'La table {table} fait {points}, plus que le mot retenu.',
    'Table {table} scores {points}, more than the retained word.',
  ],

  'offer.seen': ['déjà vu', 'seen already'],
  'offer.linked': ['par raccord', 'by linking letters'],
  'offer.as-written': ['tel quel', 'as typed'],
  'offer.other-way': ['écrit dans l’autre sens', 'written the other way'],
  'offer.across': ['sans place, horizontal', 'no place, across'],
  'offer.down': ['sans place, vertical', 'no place, down'],
  'offer.score': ['Score seul', 'Score alone'],

  'question.about': ['Coup {move}, table {table}.', 'Move {move}, table {table}.'],
  'question.word': ['{word} n’est pas dans la liste d’entraînement.', '{word} is not in the practice list.'],
  'question.lookUp': ['L’ouvrage de référence l’admet-il ?', 'Does the reference book have it?'],
  'question.word.yes': ['Admis', 'Valid'],
  'question.word.no': ['Refusé', 'Invalid'],
  'question.misleading': [
    'Pour ce score, le mot pourrait aussi former ceci. Est-ce plausible (§5.3.3) ?',
    'For this score the word could also form the following. Is it plausible (§5.3.3)?',
  ],
  'question.misleading.label': [
    'Raccordement fallacieux plausible (§5.3.3)',
    'Plausible misleading cross word (§5.3.3)',
  ],
  'question.misleading.yes': ['Oui : zéro', 'Yes: zero'],
  'question.misleading.no': ['Non : pénalité', 'No: penalty'],
  'question.told': [
    '{word} lui a déjà valu un zéro. Le savait-on à cette table (§5.9) ?',
    '{word} already cost this player a zero. Had they been told (§5.9)?',
  ],
  'question.told.label': [
    'Premier zéro déjà signalé au joueur (§5.9)',
    'Player already told of the first zero (§5.9)',
  ],
  'question.told.yes': ['Oui : zéro', 'Yes: zero'],
  'question.told.no': ['Non : moyenne', 'No: average'],

  'key.enter': ['Entrée', 'Enter'],
  'key.escape': ['Échap', 'Esc'],
  'key.space': ['Espace', 'Space'],
  'key.pages': ['Page ↑ ↓', 'Page ↑ ↓'],
  'keys.title': ['Le clavier (F1)', 'The keyboard (F1)'],
  'keys.game': ['Aller au coup en cours', 'Go to the move under way'],
  'keys.next': [
    'Le bouton rouge : tirer, lancer le chrono, retenir',
    'The red button: draw, start the clock, retain',
  ],
  'keys.choose': [
    'Choisir dans la liste, et voir sur la grille',
    'Choose in the list, and see it on the board',
  ],
  'keys.slips': ['Aller aux bulletins', 'Go to the slips'],
  'keys.clock': ['Lancer ou arrêter le chrono', 'Start or pause the clock'],
  'keys.undo': ['Annuler, rétablir', 'Undo, redo'],
  'keys.move': ['Les bulletins d’un autre coup', 'Another move’s slips'],
  'keys.answer': ['Répondre oui ou non à la question', 'Answer the question yes or no'],
  'keys.pile': [
    'Par pile : la solution, puis ses tables, 3 7 12-15',
    'By pile: the play, then its tables, 3 7 12-15',
  ],
  'keys.marks': [
    'Sanctions de 1 à 9 ; ou directement Maj+F1 à F9',
    'Sanctions 1 to 9; or at once with Shift+F1 to F9',
  ],
  'keys.score': ['La table 7 fait 32', 'Table 7 scores 32'],
  'keys.top': ['Elle a le top', 'It has the top'],
  'keys.absent': ['Elle n’a pas de bulletin', 'It has no slip'],
  'keys.word': [
    'Reliquat calcule le score ; (H) est un joker',
    'Reliquat works out the score; (H) is a blank',
  ],
  'keys.claimed': ['Le score inscrit est vérifié', 'The claimed score is checked'],
  'keys.noScore': ['Le bulletin n’a pas de score', 'The slip claims no score'],
  'keys.complete': [
    'Les mots et leurs places sont proposés ; → recopie',
    'Words and their places are offered; → copies one',
  ],
  'keys.rest': [
    'Toutes les autres ont le top ; * - : pas de bulletin',
    'All the rest have the top; * - for no slip',
  ],
  'keys.nextTable': [
    'Sans numéro : la table suivante. Au pavé : +',
    'With no number: the next table. On the keypad: +',
  ],
} as const satisfies Texts;

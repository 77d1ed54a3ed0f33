/** What the table games refuse, write on their record, and say in the terminal. */
import type { Texts } from './entry';

export const TABLE_RULE_TEXTS = {
  'bad-entry': [
    '« {text} » n’est pas un coup : écrivez le mot entier et sa référence, comme MAISON H4 (horizontal) ou MAISON 4H (vertical).',
    '“{text}” is not a play: write the whole word and its reference, as in HOUSE H4 (across) or HOUSE 4H (down).',
  ],
  'entry-too-long': [
    'Un coup s’écrit en {most} caractères au plus.',
    'A play takes {most} characters at most.',
  ],
  'one-word-a-turn': ['Dans ce jeu, on pose un seul mot par tour.', 'In this game a turn lays one word.'],
  'no-swaps': [
    'Dans cette partie, un joker posé reste sur la grille.',
    'In this game a blank stays on the board.',
  ],
  'no-blank-there': ['Il n’y a pas de joker en {square}.', 'There is no blank at {square}.'],
  'swap-needs-letter': [
    'Il faut un {letter} pour reprendre le joker en {square}.',
    'Taking the blank at {square} needs the letter {letter}.',
  ],
  'swapped-blank-unplayed': [
    'Un joker repris sur la grille doit être posé dans le même tour.',
    'A blank taken off the board must be played in the same turn.',
  ],
  'table-over': ['La partie est finie.', 'The game is over.'],
  'out-of-turn': ['C’est à {name} de jouer.', 'It is {name}’s turn.'],
  'no-such-seat': ['Ce joueur n’est pas à la table.', 'That player is not at the table.'],
  'too-few-seats': ['Il faut au moins deux joueurs.', 'At least two players are needed.'],
  'too-many-seats': ['Ce jeu se joue à {most} joueurs au plus.', 'This set allows {most} players at most.'],
  'same-names': ['Deux joueurs portent le même nom.', 'Two players have the same name.'],
  'computer-on-real-board': [
    'L’ordinateur ne peut pas jouer sur un vrai plateau.',
    'The computer cannot play on a real board.',
  ],
  'computer-needs-list': [
    'L’ordinateur a besoin d’une liste de mots pour jouer.',
    'The computer needs a word list to play.',
  ],
  'top-needs-list': [
    'Il faut une liste de mots pour trouver le top, ou une partie à importer.',
    'Finding the top needs a word list, or a game to import.',
  ],
  'nothing-to-exchange': ['Choisissez les lettres à changer.', 'Choose the tiles to exchange.'],
  'tiles-not-held': [
    'Ces lettres ne sont pas sur le chevalet : {tiles}.',
    'These tiles are not on the rack: {tiles}.',
  ],
  'tiles-not-left': [
    'Ces lettres ne sont plus en jeu : {tiles}.',
    'These tiles are not left in the set: {tiles}.',
  ],
  'bag-too-low': [
    '{most, plural, =0 {Le sac est vide : on ne peut plus changer} one {On ne peut changer qu’une lettre} other {On ne peut changer que # lettres}}.',
    '{most, plural, =0 {The bag is empty: nothing can be exchanged} one {Only one tile can be exchanged} other {Only # tiles can be exchanged}}.',
  ],
  'nothing-to-challenge': ['Aucun coup ne peut être contesté.', 'There is no play to challenge.'],
  'own-play': ['On ne conteste pas son propre coup.', 'Nobody challenges their own play.'],
  'racks-wanted': [
    'Donnez les lettres qui restent à chacun : un seul joueur peut avoir tout posé.',
    'Give the tiles that each player has left: only one can have gone out.',
  ],
  'not-in-this-game': ['Cela ne se fait pas dans ce jeu.', 'That is no part of this game.'],
  'clock-stopped': ['Le chronomètre est arrêté.', 'The clock is stopped.'],
  'below-top': [
    '{word} fait {score} points : ce n’est pas le top.',
    '{word} scores {score}: that is not the top.',
  ],
  'no-turn-to-undo': ['Il n’y a aucun coup à annuler.', 'There is no move to undo.'],
  'no-turn-to-redo': ['Il n’y a aucun coup à refaire.', 'There is no move to play again.'],
  'terminal.no-top': [
    'Le top s’affiche après un coup, avec une liste de mots.',
    'The top is shown after a move, with a word list.',
  ],
  'no-such-table-game': ['Cette partie n’existe plus.', 'That game no longer exists.'],
  'nothing-to-resume': ['Aucune partie en solitaire n’est en cours.', 'No solo game is under way.'],
  'table-list-missing': [
    'La liste « {name} » n’est plus sur cet ordinateur : importez-la de nouveau pour continuer.',
    'The list “{name}” is no longer on this computer: import it again to go on.',
  ],
  'damaged-table-games': [
    'Le fichier des parties est abîmé. Il n’a pas été modifié ; mettez-le de côté pour en commencer un neuf.',
    'The file of games is damaged. It has not been changed; move it aside to start a new one.',
  ],
  'ask.delete-table-game': ['Cette partie sera effacée pour de bon.', 'This game will be deleted for good.'],

  'not-gcg': [
    'Ce n’est pas une partie au format GCG : on n’y trouve pas deux joueurs.',
    'This is not a GCG game: it does not name two players.',
  ],
  'gcg-bad-line': ['« {text} » n’est pas une ligne de GCG.', '“{text}” is not a line of GCG.'],
  'gcg-bad-player': [
    'Chaque joueur se déclare une fois, avec son surnom, avant le premier coup.',
    'Each player is declared once, with a nickname, before the first move.',
  ],
  'gcg-unknown-player': [
    '{name} n’est pas un des joueurs déclarés.',
    '{name} is not one of the declared players.',
  ],
  'gcg-bad-description': [
    'Les réglages de la partie sont abîmés, ou viennent d’une version plus récente de Reliquat.',
    'The game’s settings are damaged, or come from a newer Reliquat.',
  ],
  'gcg-empty-square': [
    'Un point de {word} tombe sur une case vide.',
    'A dot of {word} falls on an empty square.',
  ],
  'gcg-too-long': ['Une partie a {most} coups au plus.', 'A game has {most} moves at most.'],

  'line.swap': ['joker repris en {squares}', 'blank taken from {squares}'],
  'line.invalid': ['mot refusé', 'invalid word'],
  'line.no-word': ['pas trouvé', 'not found'],
  'line.exchange': [
    'change {count, plural, one {une lettre} other {# lettres}}',
    'exchanges {count, plural, one {one tile} other {# tiles}}',
  ],
  'line.pass': ['passe', 'passes'],
  'line.withdrawn': ['coup retiré, contesté par {name}', 'play withdrawn, challenged by {name}'],
  'line.wrong-challenge': ['conteste à tort', 'challenges wrongly'],
  'line.lost-turn': ['perd son tour', 'loses the turn'],
  'line.challenge-bonus': ['prime de contestation', 'challenge bonus'],
  'line.overtime': ['temps dépassé', 'over time'],
  'line.tiles-lost': ['reste avec {tiles}', 'is left with {tiles}'],
  'line.tiles-won': ['gagne {tiles}', 'gains {tiles}'],

  'ending.under-way': ['Partie en cours.', 'The game is under way.'],
  'ending.out': ['Le sac est vide et un joueur a tout posé.', 'The bag is empty and a player is out.'],
  'ending.passes': ['Chacun a passé deux fois de suite.', 'Everyone has passed twice running.'],
  'ending.target': ['Le total convenu est atteint.', 'The agreed total is reached.'],
  'ending.stopped': ['La partie a été arrêtée.', 'The game was stopped.'],
  'ending.sheet-done': ['Tous les coups de la partie sont joués.', 'Every move of the game is played.'],
  'result.winners': [
    '{count, plural, one {{names} gagne} other {{names} sont à égalité}} avec {total} points.',
    '{count, plural, one {{names} wins} other {{names} tie}} with {total} points.',
  ],
  'result.top': [
    '{total, plural, one {# point} other {# points}} sur {top}, soit {percent} % du top.',
    '{total, plural, one {# point} other {# points}} out of {top}, {percent}% of the top.',
  ],
  'result.topping': [
    '{found, plural, one {# top trouvé} other {# tops trouvés}} sur {moves}, en {time}.',
    '{found, plural, one {# top} other {# tops}} found out of {moves}, in {time}.',
  ],

  'house.blanksScore': ['Le joker vaut sa lettre', 'A blank scores as its letter'],
  'house.swap.never': ['Le joker reste sur la grille', 'A blank stays on the board'],
  'house.swap.play': [
    'Le joker se reprend, et se joue aussitôt',
    'A blank may be swapped, and played at once',
  ],
  'house.swap.keep': ['Le joker se reprend, et peut se garder', 'A blank may be swapped, and kept'],
  'house.rackN': ['{n} lettres', '{n} tiles'],
  'house.bonusN': ['Prime de {n}', 'Bonus of {n}'],
  'house.targetN': ['En {n} points', 'First to {n}'],
  'house.noDrawRule': ['Sans règle de tirage', 'No draw rule'],

  'terminal.welcome': [
    'Tapez un mot entier et sa référence (MOT H8 horizontal, MOT 8H vertical), ou « aide ».',
    'Type a whole word and its reference (WORD H8 across, WORD 8H down), or “help”.',
  ],
  'terminal.help': [
    [
      'MOT H8      joue horizontalement ; MOT 8H, verticalement ; un joker s’écrit MO(T)',
      'MOT H8!     joue un mot qui manque à la liste d’entraînement',
      '?H9, MOT G4 reprend le joker de H9, si la règle le permet, puis joue',
      'annuler     retire le dernier coup ; refaire le rejoue',
      'changer     remet le tirage dans le sac',
      'top         montre le meilleur mot du dernier coup',
      'revoir      montre la partie coup par coup ; grille, la position',
      'quitter     garde la partie pour --resume ; fin la termine',
      "Cases : * départ, = mot ×3, - mot ×2, \" lettre ×3, '' lettre ×2",
    ].join('\n'),
    [
      'WORD H8       plays across; WORD 8H, down; a blank is written WOR(D)',
      'WORD H8!      plays a word that the practice list lacks',
      '?H9, WORD G4  takes the blank at H9, where the rule allows it, then plays',
      'undo          takes the last move back; redo plays it again',
      'change        puts the rack back in the bag',
      'top           shows the best word of the last move',
      'replay        shows the game move by move; board, the position',
      'quit          keeps the game for --resume; end finishes it',
      "Squares: * start, = word ×3, - word ×2, \" letter ×3, '' letter ×2",
    ].join('\n'),
  ],
  'terminal.rack': [
    'Coup {move}. Tirage : {rack} ({bag} dans le sac)',
    'Move {move}. Rack: {rack} ({bag} in the bag)',
  ],
  'terminal.played': [
    '{play} : {score, plural, one {# point} other {# points}}. Total : {total}',
    '{play}: {score, plural, one {# point} other {# points}}. Total: {total}',
  ],
  'terminal.total': ['Total : {total}', 'Total: {total}'],
  'terminal.top': ['Le top était {play}, pour {score}.', 'The top was {play}, for {score}.'],
  'terminal.insist': [
    'Si votre dictionnaire l’admet, retapez le coup suivi de « ! ».',
    'If your dictionary has it, type the play again with “!” after it.',
  ],
  'terminal.saved': [
    'Partie enregistrée : « reliquat play --resume » la reprend.',
    'The game is saved: “reliquat play --resume” goes on with it.',
  ],
} as const satisfies Texts;

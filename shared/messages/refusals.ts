/** Why the desk declines something, and what it asks before going ahead. */
import type { Texts } from './entry';

export const REFUSAL_TEXTS = {
  'no-access': [
    'Ouvrez l’adresse que Reliquat a donnée à son lancement : elle change à chaque fois.',
    'Open the address that Reliquat gave when it started: it is new each time.',
  ],
  'no-connection': [
    'Reliquat ne répond plus : ceci n’a peut-être pas été enregistré. Relancez-le et vérifiez.',
    'Reliquat is not answering, so this may not have been saved. Start it again and check.',
  ],
  unexpected: [
    'Erreur inattendue, notée dans le journal des erreurs. Ce qui est affiché est enregistré. ({cause})',
    'Unexpected error, noted in the error log. What is on screen is saved. ({cause})',
  ],
  'bad-request': [
    'Valeur manquante ou hors limites : {field}.',
    'A value is missing or out of range: {field}.',
  ],
  'bad-json': ['Ce n’est pas du JSON valide.', 'This is not valid JSON.'],
  'bad-field': ['Le champ « {field} » est incorrect ({cause}).', 'The field “{field}” is wrong ({cause}).'],
  'port-taken': [
    'Le port {port} n’est pas disponible ({cause}). Essayez --port 0.',
    'Port {port} is not available ({cause}). Try --port 0.',
  ],
  'unknown-ruleset': [
    '« {name} » n’est ni un fichier ni un jeu connu ({known}).',
    '“{name}” is neither a file nor a known ruleset ({known}).',
  ],
  'no-such-file': ['Ce fichier est introuvable.', 'There is no such file.'],
  'cannot-read': ['Ce fichier ne peut pas être lu ({cause}).', 'This file cannot be read ({cause}).'],
  'cannot-write': ['Ce fichier ne peut pas être écrit ({cause}).', 'This file cannot be written ({cause}).'],
  'too-large': ['Ce fichier dépasse {megabytes} Mo.', 'This file is over {megabytes} MB.'],
  'not-an-event': ['Ce n’est pas un fichier Reliquat.', 'This is not a Reliquat file.'],
  'damaged-event': [
    'Ce fichier est endommagé. Il n’a pas été modifié.',
    'This file is damaged. It was left untouched.',
  ],
  'newer-event': [
    'Ce fichier vient d’une version plus récente de Reliquat. Il n’a pas été modifié.',
    'This file comes from a newer Reliquat. It was left untouched.',
  ],
  'no-event': ['Aucune rencontre n’est ouverte.', 'No event is open.'],
  'out-of-date': [
    'C’est déjà fait, ou la partie a changé entre-temps.',
    'That is already done, or the game has changed since.',
  ],
  'nothing-to-undo': ['Il n’y a rien à annuler.', 'There is nothing to undo.'],
  'nothing-to-redo': ['Il n’y a rien à rétablir.', 'There is nothing to redo.'],

  'no-such-list': [
    'Aucune liste de mots ne convient : importez-en une, ou jouez sans liste.',
    'No word list fits: import one, or play with none.',
  ],
  'needs-a-list': ['Il faut une liste de mots pour chercher les tops.', 'Finding tops takes a word list.'],
  'lexicon-missing': [
    'La liste « {name} » n’est pas sur cet ordinateur. Les résultats restent exacts ; pour juger d’autres mots, importez-la ou choisissez-en une autre dans les réglages.',
    'The list “{name}” is not on this computer. The results stand; to judge more words, import it or choose another in the settings.',
  ],
  'wishes-not-met': [
    'Aucune des {tries} parties tirées ne répond à ces souhaits. Élargissez-les.',
    'None of the {tries} games drawn meets these wishes. Widen them.',
  ],

  'must-keep': [
    '{rack} est un tirage valide et jouable : il ne peut pas être rejeté (§3.2). En cas d’erreur, corrigez-le ou annulez le coup.',
    '{rack} is a valid, playable rack and cannot be rejected (§3.2). After a mistake, correct it or cancel the move.',
  ],
  'has-slips-cancel': [
    'Ce coup a déjà des bulletins : annulez-le plutôt (§3.6).',
    'This move already has slips: cancel it instead (§3.6).',
  ],
  'first-word-across': [
    'Le premier mot se pose horizontalement (§3.4).',
    'The first word is laid across (§3.4).',
  ],
  'move-cancelled': ['Ce coup a été annulé.', 'This move was cancelled.'],
  'repair-first': [
    'Le mot du coup {move} ne tient plus sur la grille : corrigez-le d’abord.',
    'The word of move {move} no longer fits the board: repair it first.',
  ],
  'game-from-elsewhere': [
    'Cette partie a été arbitrée ailleurs : elle n’a ici que des totaux.',
    'This game was refereed elsewhere, and has only totals here.',
  ],
  'game-started': ['Cette partie a déjà commencé.', 'This game has already begun.'],
  'only-game': ['Une rencontre garde au moins une partie.', 'An event keeps at least one game.'],
  'game-has-slips': [
    'La partie {game} a des bulletins : elle ne peut pas être supprimée.',
    'Game {game} has slips, so it cannot be removed.',
  ],
  'unknown-game': [
    'Il n’y a pas de partie {game} : la dernière est la {last}.',
    'There is no game {game}: the last is {last}.',
  ],
  'unknown-move': [
    'Il n’y a pas de coup {move} : le dernier est le {last}.',
    'There is no move {move}: the last is {last}.',
  ],
  'no-moves-yet': ['Aucun coup n’a encore été joué.', 'No move has been played yet.'],
  'alert-too-early': [
    'Le signal doit tomber pendant le temps de jeu.',
    'The signal must fall within the time for the move.',
  ],
  'play-off-needs-players': [
    'Un départage demande au moins deux joueurs.',
    'A play-off takes at least two players.',
  ],

  'bad-slip-line': [
    '« {text} » ne se lit pas. Tapez un score, ou un mot, sa référence et son score.',
    '“{text}” cannot be read. Type a score, or a word, its reference and its score.',
  ],
  'empty-slip-line': ['Tapez un score ou un mot.', 'Type a score or a word.'],
  'bad-tables': [
    '« {text} » ne désigne pas des tables : tapez 3 7 12-15.',
    '“{text}” names no tables: type 3 7 12-15.',
  ],
  'unknown-table': ['Personne n’est à la table {table}.', 'Nobody is at table {table}.'],
  'not-playing': [
    'La table {table} ne joue pas le coup {move}.',
    'Table {table} is not playing move {move}.',
  ],
  'nobody-missing': ['Toutes les tables ont déjà leur bulletin.', 'Every table has its slip already.'],
  'no-top-yet': ['Le mot de ce coup n’est pas encore retenu.', 'This move has no retained word yet.'],

  'table-taken': ['La table {table} est déjà celle de {name}.', 'Table {table} is already {name}’s.'],
  'room-full': ['Une partie a {most, number} tables au plus.', 'A game has at most {most, number} tables.'],
  'already-seated': [
    '{count, plural, one {{name} a déjà une table.} other {Ces # joueurs ont déjà une table.}}',
    '{count, plural, one {{name} already has a table.} other {These # players already have a table.}}',
  ],
  'player-has-slips': [
    '{name} a des bulletins. Notez plutôt son abandon ou son exclusion.',
    '{name} has slips. Record a withdrawal or an exclusion instead.',
  ],
  'leaves-before-arriving': ['Le dernier coup précède le premier.', 'The last move comes before the first.'],

  'not-results': [
    'Ce n’est pas un fichier de résultats d’un centre.',
    'This is not a centre’s results file.',
  ],
  'results-provisional': [
    'La partie {game} a encore des bulletins à corriger ou des questions ouvertes.',
    'Game {game} still has slips to mark or open questions.',
  ],
  'other-game': [
    'La partie {game} de {centre} ({moves} coups, {top} points) n’est aucune des nôtres.',
    'Game {game} of {centre} ({moves} moves, {top} points) is none of ours.',
  ],
  'merged-under-other-name': [
    'Tous ces joueurs sont déjà classés, avec {centre}.',
    'All these players are already ranked, with {centre}.',
  ],

  'ask.no-play': [
    '{rack} est valide. Ne le rejetez que s’il n’a vraiment aucune solution (§3.6).',
    '{rack} is valid. Reject it only if it really has no play (§3.6).',
  ],
  'ask.clock-running': [
    'Le temps de jeu n’est pas écoulé : retenir ce mot arrête le chrono.',
    'Time is not up yet: retaining this word stops the clock.',
  ],
  'ask.accept-words': [
    'Confirmez si l’ouvrage de référence l’admet : ce sera valable pour toute la rencontre.',
    'Confirm if the reference book has it: it will then be valid for the whole event.',
  ],
  'ask.below-top': [
    'Ce mot fait {score}, alors que le top fait {top} (§3.4).',
    'This word scores {score}, and the top {top} (§3.4).',
  ],
  'ask.leave-prepared': [
    'La partie préparée retient {word} en {reference}. Avec un autre mot, ses tirages suivants sont abandonnés.',
    'The prepared game retains {word} at {reference}. With another word, its later racks are given up.',
  ],
  'ask.change-move': [
    'Corriger le coup {move} ? Tous les bulletins sont gardés, et jugés de nouveau.',
    'Change move {move}? Every slip is kept, and judged again.',
  ],
  'ask.cancel-move': [
    'Annuler le coup {move} ? Ses points disparaissent et toutes ses lettres retournent au sac (§3.6).',
    'Cancel move {move}? Its points vanish and all its tiles go back in the bag (§3.6).',
  ],
  'ask.word-on-board': [
    '{word} est sur la grille, et y restera.',
    '{word} is on the board, and will stay there.',
  ],
  'ask.replace': [
    '{count, plural, one {La table {tables} a déjà un bulletin ({points} pts) : il sera remplacé.} other {Les tables {tables} ont déjà un bulletin : ils seront remplacés.}}',
    '{count, plural, one {Table {tables} already has a slip ({points} pts), which will be replaced.} other {Tables {tables} already have slips, which will be replaced.}}',
  ],
  'ask.replace-imported': [
    '{count, plural, one {Un bulletin déjà saisi sera remplacé.} other {# bulletins déjà saisis seront remplacés.}}',
    '{count, plural, one {One slip already entered will be replaced.} other {# slips already entered will be replaced.}}',
  ],
  'ask.guess': ['Plusieurs solutions conviennent. Est-ce celle-ci ?', 'Several plays fit. Is it this one?'],
  'ask.above-top': ['{score} dépasse le top, {top}.', '{score} is above the top, {top}.'],
  'ask.no-such-score': [
    'Aucune solution de la liste ne fait {score}.',
    'No play in the list scores {score}.',
  ],
  'ask.zero': ['Si le bulletin dit bien cela, c’est un zéro.', 'If the slip does say that, it is a zero.'],
  'ask.exclude': [
    'Exclure {name} annule tous ses scores (§6.1).',
    'Excluding {name} voids all their scores (§6.1).',
  ],
  'ask.reseat': [
    'Cette partie a déjà des bulletins. Ils suivront les joueurs à leur nouvelle table.',
    'This game already has slips. They will follow the players to their new tables.',
  ],
  'ask.total-over-slips': [
    'Ce total comptera à la place des bulletins de {name}, qui sont conservés.',
    'This total will count instead of {name}’s slips, which are kept.',
  ],
  'ask.drop-prepared': [
    'La partie préparée ne suit pas cette formule : elle sera retirée.',
    'The prepared game is of another formula, and will be dropped.',
  ],
  'ask.remove-game': ['Supprimer la partie {game} ?', 'Remove game {game}?'],
  'ask.merged-already': [
    'Les résultats de {centre} sont déjà fusionnés. Ce fichier les remplacera, sans rien compter deux fois.',
    'The results of {centre} are already merged. This file will replace them, and nothing will count twice.',
  ],
  'ask.other-scoring': [
    '{centre} n’a pas compté les solos ou les sanctions comme nous.',
    '{centre} did not count solos or sanctions as we do.',
  ],
  'ask.twin': ['{name} figure déjà dans un autre centre.', '{name} is already in another centre.'],

  'impact.top': [
    'Partie {game} : le top passe de {from} à {to}.',
    'Game {game}: the top goes from {from} to {to}.',
  ],
  'impact.total': [
    'Partie {game}, table {table}, {name} : {from} → {to}',
    'Game {game}, table {table}, {name}: {from} → {to}',
  ],
  'impact.more': ['… et {more, number} autres.', '… and {more, number} more.'],
} as const satisfies Texts;

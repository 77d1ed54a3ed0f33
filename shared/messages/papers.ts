/** The words printed on papers. */
import type { Texts } from './entry';

export const PAPER_TEXTS = {
  'paper.ranking': ['Classement', 'Ranking'],
  'paper.ranking.about': [
    'Le classement général ou d’une partie, avec la prochaine table de chacun.',
    'The overall ranking or one game’s, with each player’s next table.',
  ],
  'paper.game': ['Feuille de route', 'Game sheet'],
  'paper.game.about': [
    'Les tirages, les mots retenus et la grille finale.',
    'The racks, the retained words and the final board.',
  ],
  'paper.players': ['Fiches des joueurs', 'Players’ sheets'],
  'paper.players.about': [
    'La partie de chacun, coup par coup, à découper.',
    'Each player’s game, move by move, to cut out.',
  ],
  'paper.categories': ['Classements par catégorie', 'Rankings by category'],
  'paper.categories.about': [
    'Un classement par catégorie d’âge, par série ou par club.',
    'One ranking for each age category, series or club.',
  ],
  'paper.teams': ['Classement par équipes', 'Team ranking'],
  'paper.teams.about': [
    'Les équipes, au total des points de leurs joueurs.',
    'Teams, by the sum of their players’ points.',
  ],
  'paper.moves': ['Scores coup par coup', 'Scores move by move'],
  'paper.moves.about': [
    'Tous les joueurs et tous les coups en un tableau.',
    'Every player and every move in one table.',
  ],
  'paper.game-staggered': ['Partie à rejouer', 'Game to replay'],
  'paper.game-staggered.about': [
    'La feuille de route décalée : chaque solution est une ligne sous son tirage.',
    'The staggered game sheet: each answer is one line below its rack.',
  ],
  'paper.notes': ['Billets de correction', 'Correction notes'],
  'paper.notes.about': [
    'Un billet par sanction, avec son motif, à découper.',
    'A note for each sanction, with its reason, to cut out.',
  ],
  'paper.seating-names': ['Placement par nom', 'Seating by name'],
  'paper.seating-names.about': [
    'La liste alphabétique, pour que chacun trouve sa table.',
    'The alphabetical list, for players to find their tables.',
  ],
  'paper.seating-tables': ['Placement par table', 'Seating by table'],
  'paper.seating-tables.about': [
    'Les tables dans l’ordre, une page par correcteur.',
    'The tables in order, a page for each corrector.',
  ],
  'paper.blank-slips': ['Bulletins vierges', 'Blank slips'],
  'paper.blank-slips.about': [
    'Une page de huit bulletins numérotés par table.',
    'A page of eight numbered slips for each table.',
  ],
  'paper.blank-sheet': ['Feuille de route vierge', 'Blank game sheet'],
  'paper.blank-sheet.about': [
    'Une grille et ses lignes, à remplir à la main.',
    'A board and its lines, to fill in by hand.',
  ],
  'paper.season': ['Classement de la saison', 'Season standings'],
  'paper.season.about': [
    'Les résultats de chacun, séance par séance.',
    'Each player’s results, event by event.',
  ],

  'paper.continued': ['{title} (suite)', '{title} (continued)'],
  'paper.only': ['{facet} : {value}', '{facet}: {value}'],
  'paper.topN': ['Top : {n}', 'Top: {n}'],
  'paper.movesN': ['{n, plural, one {# coup} other {# coups}}', '{n, plural, one {# move} other {# moves}}'],
  'paper.gamesN': [
    '{n, plural, one {# partie} other {# parties}}',
    '{n, plural, one {# game} other {# games}}',
  ],
  'paper.teamsN': [
    '{n, plural, one {# équipe} other {# équipes}}',
    '{n, plural, one {# team} other {# teams}}',
  ],
  'paper.eventsN': [
    '{n, plural, one {# séance} other {# séances}}',
    '{n, plural, one {# event} other {# events}}',
  ],
  'paper.no-player': ['Aucun joueur pour l’instant.', 'No players yet.'],
  'paper.no-seat': ['Personne n’est encore placé.', 'Nobody is seated yet.'],
  'paper.no-move': ['Aucun coup n’a encore été joué.', 'No move has been played yet.'],
  'paper.no-team': ['Aucun joueur n’a d’équipe.', 'No player is in a team.'],
  'paper.no-note': ['Aucune sanction à signaler.', 'There is no sanction to report.'],

  'paper.overall': ['Classement général', 'Overall ranking'],
  'paper.game-ranking': ['Classement de la partie {n}', 'Ranking of game {n}'],
  'paper.by.series': ['Classements par série', 'Rankings by series'],
  'paper.by.club': ['Classements par club', 'Rankings by club'],
  'paper.without': [
    '{facet, select, series {Sans série} club {Sans club} other {Sans catégorie}}',
    '{facet, select, series {No series} club {No club} other {No category}}',
  ],
  'paper.under-way': ['Partie {n} en cours, après le coup {move}', 'Game {n} under way, after move {move}'],
  'paper.next-table': ['Table P{n}', 'Table G{n}'],
  'paper.next-table.legend': [
    'Table P{n} : votre table pour la partie {n}.',
    'Table G{n}: your table for game {n}.',
  ],
  'paper.play-off': ['Départage', 'Play-off'],
  'paper.play-off.legend': [
    'À total égal, le départage en mort subite classe d’abord qui a tenu le plus longtemps.',
    'On equal totals, the sudden-death play-off puts first whoever lasted longest.',
  ],
  'paper.sudden-death.legend': [
    'En mort subite, le rang dépend du coup de sortie, et non du total.',
    'In sudden death, rank follows the move on which a player went out, not the total.',
  ],
  'paper.out-at': ['Sortie au coup {n}', 'Out on move {n}'],
  'paper.still-in': ['En lice', 'Still in'],
  'paper.winner': ['Vainqueur', 'Winner'],
  'paper.team-and-players': ['Équipe et joueurs', 'Team and players'],

  'paper.subtotal': ['Sous-total', 'Subtotal'],
  'paper.penaltiesShort': ['Pén.', 'Pen.'],
  'paper.sign.warning': ['A', 'W'],
  'paper.sign.penalty': ['P', 'P'],
  'paper.sign.average': ['M', 'A'],
  'paper.moves.legend': [
    'En gras : le top · entouré : solo · A : avertissement · P : pénalité, déjà déduite · M : moyenne · 0 : zéro · — : pas de bulletin · ? : pas encore corrigé · vide : ne jouait pas · Solos et Avert. : leur nombre, puis leurs points',
    'Bold: the top · ringed: solo · W: warning · P: penalty, already taken off · A: average · 0: zero · —: no slip · ?: not marked yet · empty: not playing · Solos and Warn.: how many, then their points',
  ],
  'paper.percent': ['{value} %', '{value}%'],
  'paper.deficitShort': ['Nég.', 'Def.'],
  'paper.average': ['Moyenne', 'Average'],
  'paper.pending': ['En attente', 'Pending'],
  'paper.solosN': ['{n, plural, one {# solo} other {# solos}}', '{n, plural, one {# solo} other {# solos}}'],
  'paper.warningsN': [
    '{n, plural, one {# avertissement} other {# avertissements}}',
    '{n, plural, one {# warning} other {# warnings}}',
  ],

  'paper.final-board': ['Grille finale', 'Final board'],
  'paper.premium.letter': ['L×{n}', 'L×{n}'],
  'paper.premium.word': ['M×{n}', 'W×{n}'],
  'paper.board.legend': [
    'L×2, L×3 : lettre compte double, triple · M×2, M×3 : mot compte double, triple · le joker est entouré sur la grille, entre parenthèses dans un mot, « ? » dans un tirage',
    'L×2, L×3: double, triple letter · W×2, W×3: double, triple word · a blank is circled on the board, in brackets in a word, “?” in a rack',
  ],
  'paper.left': ['Lettres restantes : {tiles}', 'Tiles left: {tiles}'],
  'paper.unfinished': ['La partie n’est pas terminée.', 'The game is not over.'],
  'paper.previous-word': ['Mot retenu au coup précédent', 'Word retained on the move before'],
  'paper.staggered.legend': [
    'Cachez la feuille et découvrez-la ligne à ligne : chaque ligne donne la solution du coup précédent, puis le tirage suivant.',
    'Cover the sheet and uncover it line by line: each line gives the answer to the move before, then the next rack.',
  ],

  'paper.note': ['Billet de correction', 'Correction note'],
  'paper.invalid': ['Non admis : {words}', 'Not valid: {words}'],
  'paper.discipline': ['S’y ajoute un avertissement disciplinaire.', 'A disciplinary warning is added.'],
  'paper.block': ['Correcteur {n} : tables {from} à {to}', 'Corrector {n}: tables {from} to {to}'],
  'paper.corrector': ['Correcteur', 'Corrector'],

  'paper.played': ['Jouées', 'Played'],
  'paper.season.percent': ['À la moyenne des pourcentages', 'By mean percentage'],
  'paper.season.points': ['Aux points de place', 'By points for places'],
  'paper.season.best': [
    '{n, plural, one {Seul le meilleur résultat compte} other {Seuls les # meilleurs résultats comptent}} ; les autres sont entre parenthèses.',
    '{n, plural, one {Only the best result counts} other {Only the best # results count}}; the others are in brackets.',
  ],
  'paper.season.minimum': [
    'Il faut {n} séances pour être classé.',
    'A player needs {n} events to be ranked.',
  ],
} as const satisfies Texts;

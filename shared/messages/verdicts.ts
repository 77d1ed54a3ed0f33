/** The reason for each verdict: one sentence that can be read to the player. */
import type { Texts } from './entry';

export const VERDICT_TEXTS = {
  'verdict.right': ['{word} en {reference} fait bien {score}.', '{word} at {reference} does score {score}.'],
  'verdict.score-only': ['Score relevé par le correcteur.', 'Score as noted by the corrector.'],
  'verdict.zero': ['Zéro donné par le correcteur.', 'Zero given by the corrector.'],
  'verdict.absent': ['Aucun bulletin n’a été remis.', 'No slip was handed in.'],
  'verdict.extension': [
    '{word} prolonge un mot de la grille et se passe de référence : {score} en {reference}.',
    '{word} extends a word on the board and needs no reference: {score} at {reference}.',
  ],
  'verdict.first-right': [
    'Au premier coup, {word} est payé à son maximum, {score}.',
    'On the first move {word} is paid its best score, {score}.',
  ],
  'verdict.first-score': [
    'Au premier coup, il fallait inscrire le maximum de {word}, soit {score}.',
    'On the first move the slip should claim the best score of {word}, which is {score}.',
  ],
  'verdict.first-circle': [
    'Le joker n’est pas entouré là où {word} fait son maximum, {score}.',
    'The blank is not circled where {word} makes its best score, {score}.',
  ],
  'verdict.score-missing': [
    'Le score manque : {word} en {reference} fait {score}.',
    'The score is missing: {word} at {reference} scores {score}.',
  ],
  'verdict.score-wrong': [
    '{word} en {reference} fait {score}, et non {claimed}.',
    '{word} at {reference} scores {score}, not {claimed}.',
  ],
  'verdict.circle': [
    'Le joker est mal ou pas entouré : pour {score}, il fallait écrire {word}.',
    'The blank is circled wrongly or not at all: for {score} the slip should read {word}.',
  ],
  'verdict.circle-and-score': [
    'Ni le joker ni le score ne sont justes : le plus petit score est payé, {score} pour {word} en {reference}.',
    'Neither the circle nor the score is right, so the lowest score is paid: {score} for {word} at {reference}.',
  ],
  'verdict.inverted': [
    'La référence ou le sens du mot est inversé : {word} fait {score} en {reference}.',
    'The reference or the word’s direction is inverted: {word} scores {score} at {reference}.',
  ],
  'verdict.short-link': [
    'Sans bonne référence, deux lettres de raccord ne suffisent pas à placer {word} en {reference}.',
    'With no right reference, two linking letters are too few to place {word} at {reference}.',
  ],
  'verdict.both-ways': [
    'La référence et les lettres de raccord se contredisent : {word} fait {score} en {reference}.',
    'The reference and the linking letters disagree: {word} scores {score} at {reference}.',
  ],
  'verdict.misplaced': [
    '{word} fait {score} en {reference}, mais le bulletin ne donne pas cette place{penalty, plural, =0 {} other { : # points de pénalité}}.',
    '{word} scores {score} at {reference}, but the slip does not give that place{penalty, plural, =0 {} other {: a #-point penalty}}.',
  ],
  'verdict.misplaced-small': [
    'Le bulletin ne donne pas la place de {word}, et la pénalité dépasse ses {score} points.',
    'The slip does not give the place of {word}, and the penalty is more than its {score} points.',
  ],
  'verdict.misleading': [
    'Mal localisé, {word} pourrait faire {score} en {reference} en formant {words}, non admis : raccordement fallacieux.',
    'With no right place, {word} could score {score} at {reference} by forming the invalid {words}: a misleading cross word.',
  ],
  'verdict.invalid-word': ['{words} n’est pas admis.', '{words} is not a valid word.'],
  'verdict.invalid-cross-word': [
    '{word} en {reference} forme en raccord {words}, non admis.',
    '{word} at {reference} forms the invalid cross word {words}.',
  ],
  'verdict.nowhere': [
    '{word} ne peut se poser nulle part avec ce tirage.',
    '{word} fits nowhere on the board with this rack.',
  ],
  'verdict.unplaced': [
    'Le bulletin ne donne pour {word} ni place, ni score possible dans le sens écrit.',
    'The slip gives {word} neither a place nor a score that it makes in the direction written.',
  ],
  'verdict.lower-of-two': [
    'Le bulletin porte plusieurs solutions : la plus faible, {word}, est payée.',
    'The slip holds several solutions, so the lowest, {word}, is paid.',
  ],
  'verdict.average': [
    '{words} a été rejoué avant que le premier zéro soit signalé : la moyenne est accordée, {most} au plus.',
    '{words} was repeated before the first zero was notified, so the average is paid, up to {most}.',
  ],
  'verdict.overruled': ['Décision du juge-arbitre : {note}', 'The referee’s decision: {note}'],

  'verdict.first-place': [
    '{word} en {reference} ne couvre pas l’étoile : sans effet au premier coup.',
    '{word} at {reference} misses the star, which costs nothing on the first move.',
  ],
  'mark.two-links': ['Deux lettres de raccord seulement', 'Only two linking letters'],
  'mark.both-ways': ['Deux localisations, dont une fausse', 'Placed both ways, one wrong'],
  'mark.hard-to-read': ['Bulletin difficile à lire', 'Slip hard to read'],
  'mark.discipline': ['Motif disciplinaire', 'Discipline'],
  'mark.blank': ['Bulletin vierge', 'Blank slip'],
  'mark.several': ['Plusieurs bulletins', 'Several slips'],
  'mark.late': ['Écrit ou échangé hors délai', 'Written or swapped after time'],
  'mark.illegible': ['Mot illisible', 'Illegible word'],
  'mark.grave': ['Motif disciplinaire grave', 'Grave discipline'],
} as const satisfies Texts;

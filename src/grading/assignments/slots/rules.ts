/** What the dialogue must do. Each is charged once, however many scenarios show the mistake. */
export interface Rule {
  readonly criterion: string;
  readonly name: string;
  /** The likely cause, if it is broken. */
  readonly hint: string;
  readonly weight: number;
}

const rule = (criterion: string, name: string, hint: string, weight = 1): Rule => ({
  criterion,
  name,
  hint,
  weight,
});

const WORDING = 'Copy the wording from the handout, with its punctuation.';
const PAIR = 'Any two reels alike pay 2 × the wager.';
const NET = 'The net is all payouts less all wagers.';

// prettier-ignore
export const RULES = {
  welcome: rule('welcome', 'Prints the welcome', WORDING),

  wagerPrompt: rule('prompts', 'Prompts for a wager', WORDING),
  againPrompt: rule('prompts', 'Prompts to go again', WORDING),

  blankLines: rule('layout', 'Has blank lines where the handout has', 'A prompt ends with no newline, and one follows each answer.'),
  spacing: rule('layout', 'Has the right spaces, tabs and capitals', 'Tabs separate the reels, and a prompt ends in one space.'),
  nothingElse: rule('layout', 'Prints nothing else', 'Look for output left over from debugging.'),
  ends: rule('layout', 'Ends normally after the goodbye', 'Return from main, or exit with status 0.'),

  starts: rule('reels', 'Starts with any seed', 'The seed is the last argument: a long, which may be negative.'),
  firstPull: rule('reels', 'Draws the first pull from the seed', "Call nextInt(6) on new Random(seed) for each reel, left to right, with the symbols in the handout's order.", 4),
  laterPulls: rule('reels', 'Draws later pulls from the same generator', 'Make one Random for the whole game, and draw only for a valid wager.', 3),
  reelsLine: rule('reels', 'Shows the three reels', WORDING, 2),

  loss: rule('payouts', 'Pays nothing for three different reels', 'Compare the reels by value, after the pull.'),
  leftPair: rule('payouts', 'Pays for a pair on the left', PAIR),
  rightPair: rule('payouts', 'Pays for a pair on the right', PAIR),
  outerPair: rule('payouts', 'Pays for a pair on the outside', PAIR),
  three: rule('payouts', 'Pays for three alike', 'Three alike pay 5 × the wager. Test for three before two.', 2),
  resultLine: rule('payouts', 'Announces a win or a loss', WORDING),

  whole: rule('wagers', 'Takes a whole-dollar wager', 'Read a whole line, then parse it.'),
  cents: rule('wagers', 'Takes a wager with cents', 'Parse the wager as a double, not an int.'),
  fifty: rule('wagers', 'Takes a wager of exactly 50', 'Only more than 50 is refused.'),
  padded: rule('wagers', 'Takes a wager with spaces around it', 'Trim the line.'),
  zero: rule('wagers', 'Refuses a wager of zero', 'A wager must be above zero. Ask until it is valid.'),
  negative: rule('wagers', 'Refuses a negative wager', 'A wager must be above zero. Ask until it is valid.'),
  over: rule('wagers', 'Refuses a wager above 50', 'A wager is at most 50. Ask until it is valid.'),
  text: rule('wagers', 'Refuses what is no number', 'Read a whole line, and catch the failure to parse it.', 2),
  refusalLine: rule('wagers', 'Says what was wrong with a wager', 'Repeat the wager as it was typed, in the wording of the handout.'),

  asks: rule('again', 'Asks to go again after a round', 'The game goes on until the player stops, or has lost over 50.'),
  y: rule('again', 'Plays again on "y"', 'Compare strings with equals. After nextDouble, nextLine gives the rest of that same line.', 2),
  yes: rule('again', 'Plays again on "yes", in any case or spacing', 'Trim the answer, and ignore its letter case.'),
  no: rule('again', 'Stops on "n" and "no"', 'Any answer but y or yes ends the game.'),
  other: rule('again', 'Stops on any other answer', 'Only y and yes play again, not all that starts with y.'),

  below: rule('loss_limit', 'Stops once the net is below -50', `Check the net after each round, before asking. ${NET}`, 4),
  exactly: rule('loss_limit', 'Goes on at exactly -50', 'The test is net < -50, not net <= -50.', 2),
  countsWins: rule('loss_limit', 'Counts wins against losses', NET, 2),

  won: rule('goodbye', 'Gives the net of a winning game', NET),
  lost: rule('goodbye', 'Gives the net of a losing game', NET),
  even: rule('goodbye', 'Says when the player broke even', 'A net of zero has a goodbye of its own.'),
  goodbyeLine: rule('goodbye', 'Says goodbye', WORDING),

  amounts: rule('money', 'Prints amounts like $5.00', 'An amount has a dollar sign, two decimals and no minus.', 2),
  thousands: rule('money', 'Prints amounts like $1,234.50', 'Use "%,.2f", or NumberFormat.getCurrencyInstance().'),
} as const;

export type RuleName = keyof typeof RULES;

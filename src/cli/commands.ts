import { Argument, Command, Option } from 'commander';
import { USUAL_GAMES } from '@/harbor/balance/balance';
import { SIZES } from '@/harbor/balance/quick/sizes';
import { KINDS } from '@/harbor/balance/tune/locks';
import { TUNING_GAMES } from '@/harbor/balance/tune/tune';
import { LEAST_WORTH_GAMES, WORTH_GAMES } from '@/harbor/balance/worth/search';
import { MOST_DICE } from '@/harbor/model/guns';
import { MOST_ARMOR } from '@/harbor/model/optional-armor';
import { LEVELS } from '@/harbor/captains/levels';
import { listed } from '@/kernel/words';
import { USUAL_WORKERS } from '@/platform/lab-threads';
import { FORTUNES, LENGTHS } from '@/tour/markers';
import { version } from '../../package.json';
import { captains, inches, value, whole, words } from './arguments';
import { balance } from './balance';
import { LOOPBACK } from './addresses';
import { play, report, run } from './battles';
import { playWholeCampaign } from './campaign';
import { odds } from './odds';
import { quick } from './quick';
import { hostOf, serve } from './serve';
import { EXAMPLE_MARKERS, position, refuseBareTour, tourOdds } from './tour';
import { tuneScenario } from './tune';
import { validate } from './validate';
import { forecastVoyage } from './voyage';
import { worth } from './worth';

/** Stored games belong to the page's address, so this must never change. */
const PORT = 1862;
const SCENARIO = 'a file, or a bundled scenario such as simons-harbor';

export const program = new Command('harbor')
  .description('Umpire, play and check American Civil War harbor raids.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: () => undefined });

function command(name: string, description: string, parent = program): Command {
  return parent.command(name).description(description).option('--json', 'print one JSON value');
}

/** A command that plays many games. */
function labCommand(name: string, description: string): Command {
  return command(name, description)
    .option('--seed <seed>', 'any text; the same seed gives the same result', value, '1')
    .option('--workers <number>', 'threads to play on; their number changes no result', whole(1, 64), USUAL_WORKERS);
}

const as = new Option('--as <side>', 'show only what this side may know');
const save = new Option('--save <file>', 'write the game to a file').argParser(value);
const force = new Option('--force', 'replace the file even if it is read-only or of another kind');
const levels = new Option('--captains <a,b>', `each side's level: ${listed(LEVELS, 'or')}`)
  .argParser(captains)
  .default(['captain', 'captain'], 'captain,captain');
const games = whole(1, 1_000_000_000);

command('serve', 'serve the app on this computer (the default)')
  .option('--port <port>', 'the port', whole(0, 65535), PORT)
  .option(
    '--host <address>',
    'the address to listen on; 0.0.0.0 lets in other devices on the network',
    hostOf,
    LOOPBACK,
  )
  .option('--no-open', 'do not open a browser')
  .action(serve);

command('validate', 'check scenario, campaign and shipyard files')
  .argument('<scenario...>', `${SCENARIO}; or a campaign or shipyard`)
  .action(validate);

command('odds', 'give the exact odds of a volley')
  .option('--type <type>', "the guns' Type: 1, 2 or 3, or a gun type of the scenario", value)
  .option('--scenario <scenario>', 'take gun types and rules from this scenario', value)
  .requiredOption('--guns <number>', 'how many guns fire', whole(1, 100))
  .requiredOption('--range <inches>', 'the range', inches)
  .option('--armor <armor>', `the target's armor, from 0 to ${MOST_ARMOR}`, whole(0, MOST_ARMOR))
  .option('--modifier <number>', 'added to each hit die by cards, tags and the umpire', whole(-99, 99))
  .optionsGroup('A gun of your own, or changes to the --type:')
  .option('--dice <number>', 'hit dice', whole(1, MOST_DICE))
  .option('--bonus <number>', 'added to each', whole(-5, 9))
  .option('--band <inches>', 'the range that costs one pip', inches)
  .option('--min-range <inches>', 'its least range', inches)
  .option('--max-range <inches>', 'its greatest range', inches)
  .option('--pierce <number>', 'armor that it ignores', whole(0, 9))
  .option('--damage <number>', 'column dice for each hit', whole(1, 10))
  .action(odds);

command('run', 'apply a file of orders to a scenario')
  .argument('<scenario>', SCENARIO)
  .argument('<orders>', 'a JSON list of orders')
  .option('--seed <seed>', 'any text; the same seed rolls the same dice', value, '1')
  .addOption(as)
  .addOption(save)
  .addOption(force)
  .action(run);

command('play', 'have the computer play both sides')
  .argument('<scenario>', SCENARIO)
  .option('--seed <seed>', 'any text; the same seed fights the same battle (default: a fresh one)', value)
  .addOption(levels)
  .addOption(save)
  .addOption(force)
  .action(play);

command('report', 'open a saved game').argument('<save>', 'a saved game').addOption(as).action(report);

labCommand('balance', 'find who wins a scenario, and by which plan')
  .argument('<scenario>', SCENARIO)
  .option(
    '--games <number>',
    `games to play in all, over every pair of plans (default: ${USUAL_GAMES}, or fewer for a slow search)`,
    games,
  )
  .option('--search', "also hunt for each side's tricks, and add them to the table")
  .option('--out <file>', 'with --search: write the scenario with those plans in it', value)
  .addOption(force)
  .action(balance);

labCommand('tune', 'find small changes that make a scenario fair')
  .argument('<scenario>', SCENARIO)
  .option('--out <file>', 'write the scenario with the best proposal, keeping its comments and layout', value)
  .addOption(force)
  .option('--lock <what>', `leave alone: ${KINDS.join(', ')}, or a unit's id; with commas between`, words)
  .option('--games <number>', 'about how many games to play in all', games, TUNING_GAMES)
  .option('--search', 'hunt for tricks in the best proposal, and tune again if they unbalance it')
  .action(tuneScenario);

labCommand('quick', 'make up a harbor, with forces that the lab has made fair')
  .addArgument(new Argument('[size]', 'how many ships').choices(SIZES).default('medium'))
  .option('--out <file>', 'write its scenario to a file', value)
  .addOption(force)
  .action(quick);

labCommand('worth', "suggest a class's points, by playing it against ships of known worth")
  .argument('<class>', 'its key or name, such as passaic')
  .argument('[file]', 'a shipyard file or a scenario that has it (default: the bundled classes)')
  .option('--games <number>', 'about how many games to play', whole(LEAST_WORTH_GAMES, 1_000_000), WORTH_GAMES)
  .action(worth);

const campaign = program.command('campaign').description('linked harbor battles');

command('play', 'have the computer fight a whole campaign', campaign)
  .argument('<campaign>', 'a file, or a bundled campaign such as mississippi-1862')
  .option('--seed <seed>', 'any text; the same seed fights the same campaign (default: a fresh one)', value)
  .addOption(levels)
  .action(playWholeCampaign);

const tour = program
  .command('tour')
  .description('Tour of Duty, the solo game')
  .allowUnknownOption()
  .allowExcessArguments()
  .helpCommand(true)
  .action(refuseBareTour);

command('odds', 'give the exact chance of winning with perfect play, from the start of a turn', tour)
  .allowExcessArguments(false)
  .option(
    '--markers <markers>',
    `${FORTUNES.join(', ')}, such as ${EXAMPLE_MARKERS} (default: the mean of all set-ups)`,
    position,
  )
  .option('--steps <number>', 'the TOUR pluses still needed', whole(1, 30), LENGTHS.long - 1)
  .action(tourOdds);

const voyage = program.command('voyage').description('Voyage, the hex campaign');

command('forecast', 'roll many independent weeks of a campaign, to plan stores by', voyage)
  .argument('[campaign]', 'a campaign file (default: the sample)')
  .requiredOption('--weeks <number>', 'how many weeks to roll', whole(1, 1_000_000))
  .option('--seed <seed>', 'any text; the same seed rolls the same dice', value, '1')
  .action(forecastVoyage);

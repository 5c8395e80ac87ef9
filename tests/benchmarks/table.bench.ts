// A table of phones. One part can be run alone: table:pace, table:crowd, table:faults (or faults:COUNT:SEED), table:control.
import { chosenAmong } from '../../scripts/choices.js';
import { report } from './in-browser';
import { playThroughFaults } from './table-faults';
import { playAtPace } from './table-pace';
import { judge } from './verdict';

const [only, faults = 500, seed = 'bench'] = process.argv.slice(2);
const kB = (bytes) => `${Math.round(bytes / 1000)} kB`;
const bytesText = ({ bytes, whole }) =>
  `a phone is sent ${kB(Math.min(...bytes))} to ${kB(Math.max(...bytes))} in the game; a whole state at its end is ${kB(whole)}`;

const PARTS = {
  async pace() {
    const found = await playAtPace(16);
    const [keys, volleys] = [Math.max(...found.keys), Math.max(...found.volleys)];
    const finding = `${found.keys.length} fire phases of up to ${volleys} volleys took the umpire at most ${keys} keys each`;
    judge(finding, keys <= 2 && volleys > 2, 'the goal of 2');
    report(`16 phones, ${found.players} with ships, from a tap to every phone`, found.taps, 150);
    report('of those, the taps that roll the volleys', found.lastTaps);
    console.log(`  ${bytesText(found)}`);
  },

  async crowd() {
    const found = await playAtPace(64);
    report(`64 phones, ${found.players} with ships, from a tap to every phone`, found.taps);
  },

  async faults() {
    const found = await playThroughFaults(Number(faults), seed);
    const kinds = Object.entries(found.faults).map(([kind, count]) => `${count} ${kind}`);
    console.log(`  ${found.total} faults in ${found.games} whole games: ${kinds.sort().join(', ')}`);
    judge(`${kinds.length} kinds of fault`, kinds.length === 7, 'the goal of all 7');
    judge(`${found.lost} of ${found.accepted} accepted orders lost`, found.lost === 0, 'the goal of none');
    judge(`${found.twice} carried out twice`, found.twice === 0, 'the goal of none');
    judge(`${found.denied} of ${found.refused} refused orders carried out`, found.denied === 0, 'the goal of none');
    judge(`${found.astray} phones ended a game with a wrong view`, found.astray === 0, 'the goal of none');
  },

  async control() {
    const { total, lost, twice } = await playThroughFaults(80, seed, true);
    const finding = `with ids spoilt and answers forged, ${total} faults lost ${lost} orders and doubled ${twice}`;
    judge(finding, lost > 0 && twice > 0, 'the goal that the check can fail');
  },
};

for (const name of chosenAmong(Object.keys(PARTS), only ? [only] : [], 'part')) await PARTS[name]();

import { setFlagsFromString } from 'node:v8';
import { Player } from '@/harbor/balance/player';

// Nothing outlives its game. V8 sometimes guesses otherwise from the first few, and the rest are then a sixth slower.
setFlagsFromString('--no-allocation-site-pretenuring');
// The rules are many small functions, which run faster when more of them are compiled as one.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=1300');
// A game has no long loop, so these would only cost time in compiling.
setFlagsFromString('--no-turbo-loop-peeling --no-use-osr');

const player = new Player();

export const plans = player.plans.bind(player);
export const play = player.play.bind(player);
// Piscina loads the default export when a thread starts.
export default play;

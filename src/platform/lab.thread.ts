import { setFlagsFromString } from 'node:v8';
import { Player } from '@/harbor/balance/player';

// Nothing outlives its game. V8 sometimes guesses otherwise from the first few, and the rest are then a sixth slower.
setFlagsFromString('--no-allocation-site-pretenuring');

// Peeling loops gains the games nothing, and makes V8 take longer to compile them.
setFlagsFromString('--no-turbo-loop-peeling');

const player = new Player();

export const plans = player.plans.bind(player);
export const play = player.play.bind(player);
// Piscina loads the default export when a thread starts.
export default play;

import type { ComputedRef } from 'vue';
import type { Unit } from '@/harbor/model/battle';
import { gunNumbers } from '@/harbor/model/gun-set';
import { areAlike } from '@/harbor/model/guns';
import { shortName } from '@/harbor/model/names';
import type { Order } from '@/harbor/model/orders';
import { SIDES, unitOf } from '@/harbor/model/units';
import { closingOrders, type Turn } from '@/harbor/sequence/turn';
import { AT_THE_TABLE } from '@/harbor/umpire/firers';
import { gunsText } from '@/harbor/umpire/gun-words';
import { withTracking } from '@/harbor/umpire/line/tracking';
import { lastVolleyOf } from '../game/umpiring';
import type { OpenGame } from '../game/open-game';
import { useComputerSide } from '../game/useComputerSide';
import { waiting, type Intent } from './intent';
import type { Deployment } from './useDeployment';
import type { SecretFiring } from './useSecretFire';

interface Parts {
  turn: ComputedRef<Turn>;
  lit: ComputedRef<Unit | undefined>;
  deployment: Deployment;
  secret: SecretFiring;
  giving(order: Order): Intent;
}

/** What Enter does in an empty line: the likeliest next step. */
export function useEmptyLine(game: OpenGame, { turn, lit, deployment, secret, giving }: Parts): () => Intent {
  const { view } = secret;
  const computer = useComputerSide(game, deployment.isOpen);

  function closing(): Intent {
    const [order] = closingOrders(view.value, turn.value, AT_THE_TABLE);
    return order
      ? giving(withTracking(order, view.value, game.settings.value.tracking))
      : waiting('The battle is over. Rulings, corrections and undo still work.');
  }

  function emptyInDeployment(): Intent {
    const orders = SIDES.some(computer.commands) ? computer.moves()?.filter((order) => order.do === 'deploy') : [];
    if (!orders) return waiting('The computer is thinking…');
    function run(): string | undefined {
      deployment.setOpen(false);
      return game.sendAll('umpire', orders ?? []);
    }
    const first = orders.length > 0 ? 'Have the computer deploy its ships, and end' : 'End';
    return { text: `${first} the deployment. ${view.value.sides[0].name} then moves`, fault: false, run };
  }

  function emptyInMove(): Intent {
    const { mover, sides } = view.value;
    const moves = computer.commands(mover) ? computer.moves() : [];
    if (!moves) return waiting('The computer is thinking…');
    if (moves.length === 0) return closing();
    const run = (): string | undefined => game.sendAll({ side: mover }, moves);
    return { text: `Have the computer give its orders for ${sides[mover].name}`, fault: false, run };
  }

  function computersFire({ id, name }: Unit): Intent | undefined {
    if (secret.stage.value) {
      const aims = computer.aimsOf(id);
      const text = `Have the computer name the targets of ${name}`;
      return aims && { text, fault: false, run: () => secret.name(id, aims, true) };
    }
    const order = computer.volleyOf(unitOf(view.value, id));
    return order && giving(order);
  }

  function emptyInFire(firer: Unit): Intent {
    const [withPhones, aimed] = [secret.whenEmpty(firer), secret.aimedBy(firer)];
    if (withPhones) return withPhones;
    if (aimed) return giving(aimed);
    if (computer.commands(firer.side)) return computersFire(firer) ?? waiting('The computer is thinking…');
    const [last, { tracking }] = [lastVolleyOf(game, firer.id), game.settings.value];
    const again =
      last && giving({ do: 'fire', unit: firer.id, target: last.target, range: tracking ? undefined : last.range });
    if (again && !again.fault) return { ...again, text: `Again: ${again.text}` };
    const example = view.value.units.find((unit) => unit.side !== firer.side && unit.targetable)?.id ?? 'K';
    return waiting(
      `${shortName(firer)} may ${firer.fired > 0 && !areAlike(firer.armament) ? `still fire ${gunsText(gunNumbers(firer.loadedGuns))}` : 'fire'}. Type a target${tracking ? '' : ' and range'}, like ${example}${tracking ? '' : 34}, or - to hold.`,
    );
  }

  return () => {
    if (deployment.isOpen.value) return emptyInDeployment();
    if (turn.value.is === 'move') return emptyInMove();
    return lit.value ? emptyInFire(lit.value) : closing();
  };
}

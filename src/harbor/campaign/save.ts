import { FileRefusal, shortened, type Finding } from '@/kernel/reading/fault';
import { openRecord } from '@/kernel/reading/record';
import { SIDES } from '../model/units';
import { crossChecks } from '../scenario/checks';
import { branchFindings } from './branches';
import { sideFaults } from './checks';
import { moneyLeft } from './refit';
import { standingOf, warSchema, type War } from './war';

function faultsIn(war: War): Finding[] {
  const { battles, sides } = war.campaign;
  const [ids, scenarios] = [sides.map(({ id }) => id), battles.map(({ scenario }) => scenario)];
  const inFile = [
    ...sideFaults(scenarios, ids),
    ...branchFindings(battles, ids).faults,
    ...scenarios.flatMap((scenario, place) =>
      crossChecks(scenario, () => 1).faults.map((one) => ({
        ...one,
        path: ['battles', place, 'scenario', ...one.path],
      })),
    ),
  ];
  if (inFile.length > 0) return inFile.map((one) => ({ ...one, path: ['campaign', ...one.path] }));

  const versions = [{ path: [], ...war }, ...war.earlier.map((one, place) => ({ path: ['earlier', place], ...one }))];
  const strays = versions.flatMap(({ path, engagements }) => {
    const { sound } = standingOf({ ...war, engagements });
    const message = 'That battle does not follow from those before it.';
    return sound < engagements.length ? [{ path: [...path, 'engagements', sound], message }] : [];
  });
  const { eve, underWay } = standingOf(war);
  const isOverspent = eve && !underWay && SIDES.some((side) => moneyLeft(eve, side) < 0);
  return strays.length === 0 && isOverspent
    ? [{ path: ['purchases'], message: 'A side has spent more than its purse.' }]
    : strays;
}

/** Opens a parsed campaign in progress, or throws a `FileRefusal`. */
export function openWar(value: unknown): War {
  const war = openRecord(warSchema, value, 'campaign');
  const [fault] = faultsIn(war);
  if (!fault) return war;
  throw new FileRefusal([
    { message: `This campaign is damaged at "${shortened(fault.path.join('.'), 120)}". ${fault.message}` },
  ]);
}

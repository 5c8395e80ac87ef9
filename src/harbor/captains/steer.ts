// From a ship's task to her path.

import { landBetween } from '../combat/shot';
import { bearing, gapBetween, turnBetween } from '../geometry/points';
import { firesOnlyAbeam } from '../model/optional-broadside-arcs';
import { isLargeBattle, type Rating } from './appraisal';
import { presentBroadside } from './broadside';
import type { CaptainContext } from './context';
import { Course } from './course';
import type { Helm } from './helm';
import { pilotAmongMines } from './mines';
import { sternway } from './pilot';
import type { Move } from './precedents';
import type { Why } from './reasons';
import { betterPlace } from './stations';
import type { Task } from './task';

function isLinedUp({ ship }: Helm, { goal, within }: Task): boolean {
  const near = gapBetween(ship, goal) <= within;
  return near && Math.abs(turnBetween(ship.heading, bearing(ship, goal))) < 60;
}

export function courseFor({ chart, start }: Helm, { goal, within, roving }: Task): Course {
  return new Course(chart, start, goal, within, roving);
}

/** With `broadside` she turns so as to fire on the unit that her task is about. */
function steer(helm: Helm, task: Task, broadside: boolean): Move {
  const course = courseFor(helm, task);
  let why: Why | undefined;
  let path = pilotAmongMines(helm, course);
  if (path.length === 0 && task.why === 'stalk') {
    // She is too near to strike, so she opens the range: astern if she faces her quarry, and otherwise ahead.
    const astern = isLinedUp(helm, task) ? sternway(helm) : 0;
    path = astern > 0 ? [{ astern }] : (helm.comeRound(course.goal) ?? []);
    if (astern > 0) why = 'back-off';
  }
  const better = task.drawback && betterPlace(helm, course, task, path);
  if (better && path.length === 0 && task.why === 'close') why = 'clear';
  if (better) path = better;
  if (path.length === 0 && !better && course.markFor(helm.start)) why = 'boxed';
  else if (path.length === 0 && !why && task.why === 'close') why = 'engage';
  const mayTurn = broadside && (why ?? task.why) !== 'stalk';
  const turned = mayTurn && task.about && presentBroadside(helm, course, task.about, path);
  return turned ? { path: turned, why: 'broadside' } : { path, why };
}

function mustTurnBroadside({ battle }: CaptainContext, { about }: Task, { unit, guns }: Rating): boolean {
  return firesOnlyAbeam(unit, battle.rules) && guns > 0 && about !== undefined && about.side !== unit.side;
}

/** Whether she is where her task wants her, so that steering would leave her there. */
export function isOnStation(context: CaptainContext, task: Task, rating: Rating): boolean {
  const { unit } = rating;
  if (gapBetween(unit, task.goal) > task.within || task.drawback !== undefined || task.why === 'stalk') return false;
  return (
    !mustTurnBroadside(context, task, rating) && landBetween(context.navigator.coast, unit, task.goal) === undefined
  );
}

/** An admiral goes on from where the steering leaves his helm, so he takes no precedent. */
export function moveFor(context: CaptainContext, helm: Helm, task: Task, rating: Rating): Move {
  const broadside = mustTurnBroadside(context, task, rating);
  const isPlain =
    context.level !== 'admiral' && task.drawback === undefined && (!broadside || task.about === task.goal);
  // One that is in range already is quicker to steer than to look up, and in a large battle few moves come up twice.
  const isWorthLookingUp =
    (broadside || gapBetween(rating.unit, task.goal) > task.within) && !isLargeBattle(helm.battle);
  return isPlain && isWorthLookingUp
    ? context.navigator.precedents.moveFor(helm, task, broadside, steer)
    : steer(helm, task, broadside);
}

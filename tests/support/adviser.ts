import { tourGame } from '@/tour/game';
import { resultOf } from '@/tour/markers';
import { bestChoice } from '@/tour/adviser/advice';

/** What the adviser would do next. */
export function advisedOrder(solution, tour) {
  if (tour.phase === 'set-up' || tour.phase === 'roll') return { do: tour.phase };
  return { do: 'choose', choice: bestChoice(solution, tour) };
}

/** Plays a tour to its end by the game's own rules, changing it in place, and says whether it was won. */
export function followAdviser(solution, tour, dice) {
  const game = tourGame(tour.length);
  while (tour.phase !== 'over') game.apply(tour, advisedOrder(solution, tour), dice);
  return resultOf(tour.markers, tour.length) === 'won';
}

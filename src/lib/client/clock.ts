import { localDate } from '#lib/game/days.ts';

export function todaysDate(): string {
  return localDate(new Date());
}

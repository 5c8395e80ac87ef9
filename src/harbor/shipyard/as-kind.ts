import { MOST_GUNS } from '../model/guns';
import type { Kind } from '../model/values';
import { keysUnusedBy } from '../scenario/ruleset-checks';
import type { Listing } from './shipyard';

/** The class as one of another kind, with whatever that kind can use. */
export function asKind(listing: Listing, kind: Kind): Listing {
  const unused = keysUnusedBy(kind, listing);
  // These name columns, which differ from kind to kind.
  const isLost = (key: string): boolean =>
    key === 'damage' || (key === 'boxes' && [kind, listing.kind].includes('fort'));
  const kept = Object.fromEntries(Object.entries(listing).filter(([key]) => !unused.includes(key) && !isLost(key)));
  if (kind === 'town') return { ...kept, kind };
  if (kind === 'merchantman') return { ...kept, kind, berthed: false };
  return { ...kept, kind, guns: listing.guns?.length ? listing.guns.slice(0, MOST_GUNS[kind]) : [2, 2] };
}

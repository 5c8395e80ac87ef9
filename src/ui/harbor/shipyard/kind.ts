import { LOOKS_LIKE_SHIPYARD, SHIPYARD_FORMAT } from '@/harbor/shipyard/format';
import type { Kind } from '../../library/kinds';

export const kind: Kind = {
  name: 'shipyard',
  noun: 'a shipyard',
  counted: ['shipyard'],
  formats: [SHIPYARD_FORMAT],
  typed: {
    format: SHIPYARD_FORMAT,
    looksLike: LOOKS_LIKE_SHIPYARD,
    open: async (text, { file }, _, router) => (await import('./sharing')).openShipyardFile(text, file.name, router),
  },
  ending: '.shipyard.json',
  path: () => '/shipyard',
  archive: { holds: () => true, path: '/shipyard', text: () => 'Your own ships, kept in the shipyard' },
  reader: () => import('./keeping').then(({ checkShipyard }) => ({ read: checkShipyard })),
};

// Folders run one way. In each list, a folder may import only those before it. Folders in brackets are equals, and
// may not import each other. '.' stands for the files that lie in the parent folder itself.
const ORDERS = {
  src: ['kernel', ['harbor', 'tour', 'voyage'], 'platform', ['ui', 'cli', '.']],
  'src/kernel': ['dice', '.', 'reading', 'journal'],
  'src/harbor': [
    ...['geometry', 'model', 'scenario', 'combat', 'movement', 'sequence', 'words', 'captains'],
    ...[['umpire', 'solo'], 'table', 'shipyard', 'design', ['balance', 'campaign']],
  ],
  'src/harbor/umpire': ['line', '.'],
  'src/harbor/balance': ['.', 'search', ['tune', 'worth'], 'quick'],
  'src/platform': ['.', 'table'],
  'src/tour': ['.', 'adviser'],
  'src/voyage': ['model', 'rules', '.', 'dispatch', 'campaign'],
  'src/ui': ['kit', 'library', ['harbor', 'tour', 'voyage'], 'home', '.'],
  'src/ui/kit': ['.', ['canvas', 'fields']],
  'src/ui/harbor': [
    ...['sheets', 'board', 'onlooker', 'game', 'table', 'house-rules', 'drafts', 'lab', 'shipyard'],
    ...[['umpire', 'solo', 'print'], 'phone', 'editor', 'start', 'campaign', '.'],
  ],
  'src/ui/harbor/board': ['paint', '.'],
  'src/ui/harbor/game': ['.', 'replay'],
  'src/ui/voyage': [['map', 'fields'], 'game', 'campaign', ['vehicle', 'rulings'], 'desk', '.'],
};

const GAMES = '(harbor|tour|voyage)';

function forbid(name, from, to) {
  return { name, severity: 'error', from: { path: from }, to };
}

function oneWay([parent, order]) {
  const pathOf = (folder) => (folder === '.' ? `^${parent}/[^/]+$` : `^${parent}/${folder}/`);
  return order.flatMap((equals, place) =>
    [equals].flat().flatMap((folder) => {
      const barred = order
        .slice(place)
        .flat()
        .filter((other) => other !== folder);
      return barred.length > 0 ? forbid('folder-order', pathOf(folder), { path: barred.map(pathOf) }) : [];
    }),
  );
}

export default {
  forbidden: [
    ...Object.entries(ORDERS).flatMap(oneWay),
    { ...forbid('folder-cycle', '^src/', { circular: true }), scope: 'folder' },
    forbid('no-game-in-kit-or-library', '^src/ui/(kit|library)/', { path: `^src/${GAMES}/` }),
    forbid('one-game-a-screen', `^src/ui/${GAMES}/`, { path: `^src/${GAMES}/`, pathNot: '^src/$1/' }),
    forbid('vue-only-in-ui', '^src/(?!ui/)', { path: 'node_modules/(vue|pinia|konva|@vue|@lucide)' }),
    forbid('node-only-in-cli-and-platform', '^src/(?!cli/|platform/)', { dependencyTypes: ['core'] }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    skipAnalysisNotInRules: true,
  },
};

// Classes, with their sequences of calls.
import { ANY_LENGTH, task } from './tasks';

/** `Queue(first)` begins with those numbers. `add` appends one, and `all` returns them. */
export const QUEUE = task(
  {
    mode: 'class',
    name: 'Queue',
    calls: ANY_LENGTH,
    methods: [
      { name: 'add', parameters: [{ name: 'value', type: 'int' }] },
      { name: 'all', returns: 'int[]' },
    ],
  },
  [{ name: 'first', type: 'int[]', size: [ANY_LENGTH] }],
  [
    ['["Queue","all","add","all"]\n[[[1]],[],[2],[]]', '[null,[1],null,[1,2]]'],
    ['["Queue"]\n[[[]]]', '[null]'],
  ],
);

/** Each returns the array that it goes on to change, and something from `add`. */
const QUEUES = {
  javascript: `var Queue = function (first) { this.items = first; };
Queue.prototype.add = function (value) { return this.items.push(value); };
Queue.prototype.all = function () { return this.items; };`,
  typescript: `export default class Queue { constructor(private items: number[]) {}
  add = (value: number) => this.items.push(value); all(): number[] { return this.items; } }`,
  python: `class Queue:
    def __init__(self, first: List[int]): self.items = first
    def add(self, value): self.items.append(value); return self
    def all(self): return self.items`,
  c: `typedef struct { int items[20], size; } Queue;
Queue* queueCreate(int* first, int firstSize) { Queue* obj = malloc(sizeof *obj); memcpy(obj->items, first, 4 * (obj->size = firstSize)); return obj; }
int queueAdd(Queue* obj, int value) { return obj->items[obj->size++] = value; }
int* queueAll(Queue* obj, int* retSize) { *retSize = obj->size; return obj->items; }
void queueFree(Queue* obj) { memset(obj, 0, sizeof *obj); free(obj); }`,
  cpp: `class Queue { vector<int>& items; public: Queue(vector<int>& first) : items(first) {}
  int add(int value) { return items.emplace_back(value); } const vector<int>& all() const { return items; } };`,
  java: `class Queue extends ArrayList<Integer> { Queue(int[] first) { for (int each : first) add(each); }
  public List<Integer> all() { return this; } boolean add(int value) { return super.add(value); } }`,
  swift: `struct Queue { var items: [Int]; init(first: [Int], spare: Int = 0) { items = first } }
extension Queue { mutating func add(_ value: Int) -> Int { items.append(value); return value }; func all() -> [Int] { items } }`,
};

/** Rows for the programs with a name misspelt. It is `CE` where no harness can be built without it. */
function misspelt(name, word, { note, params, inC }) {
  const programsIn = (...languages) =>
    Object.fromEntries(languages.map((id) => [id, QUEUES[id].replace(word, '$&x')]));
  return [
    { verdict: 'RE', note, params, programs: programsIn('javascript', 'python', 'cpp', 'java') },
    { verdict: 'CE', note, params, programs: programsIn('swift') },
    {
      verdict: 'CE',
      note: 'crash.missingFunction',
      params: { name: inC },
      programs: programsIn('c'),
    },
  ].map((row) => ({ name, task: QUEUE, ...row }));
}

export const CLASS_ROWS = [
  {
    name: 'a constructor with other parameters',
    task: QUEUE,
    verdict: 'CE',
    note: 'crash.missingFunction',
    params: { name: 'queueCreate' },
    programs: { c: QUEUES.c.replace('int firstSize', 'int firstSize, int most') },
  },
  { name: "each call's answer is taken at once", task: QUEUE, verdict: 'AC', programs: QUEUES },
  ...misspelt('a misnamed class, which a library has too', /\bQueue\b|\bqueueCreate\b/g, {
    note: 'crash.missingClass',
    params: { name: 'Queue' },
    inC: 'queueCreate',
  }),
  ...misspelt('a misnamed method', /\ball\b|\bqueueAll\b/g, {
    note: 'crash.missingMethod',
    params: { name: 'Queue', method: 'all' },
    inC: 'queueAll',
  }),
];

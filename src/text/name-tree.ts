/** Keeps a value for each list of names, without joining them into a key. */
export class NameTree<T> {
  value: T | undefined = undefined;
  /** The first branch, and the others. Most have only one, which saves a Map. */
  private name: string | undefined = undefined;
  private first: NameTree<T> | undefined = undefined;
  private others: Map<string, NameTree<T>> | undefined = undefined;

  /** `whole` counts the branches of the whole tree. */
  constructor(readonly whole: { size: number } = { size: 0 }) {
    whole.size++;
  }

  after(name: string): NameTree<T> {
    return (this.name === name ? this.first : this.others?.get(name)) ?? this.grow(name);
  }

  private grow(name: string): NameTree<T> {
    const branch = new NameTree<T>(this.whole);
    if (this.first) this.others = (this.others ?? new Map()).set(name, branch);
    else {
      this.name = name;
      this.first = branch;
    }
    return branch;
  }
}

/** A tree that starts afresh when it is large, which keeps memory flat over any number of trials. */
export class BoundedTree<T> {
  #root = new NameTree<T>();

  constructor(readonly mostBranches: number) {}

  get root(): NameTree<T> {
    if (this.#root.whole.size > this.mostBranches) this.#root = new NameTree();
    return this.#root;
  }
}

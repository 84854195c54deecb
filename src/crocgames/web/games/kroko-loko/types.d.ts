interface Animal {
  habitat: string;
  animal: string;
}

interface KrokoView extends View {
  on_table: boolean[];
  latest: { seat: number; die: string; card: (Animal & { place: number }) | null } | null;
  /** In a replay only: every card that was ever turned. */
  cards?: (Animal | null)[];
}

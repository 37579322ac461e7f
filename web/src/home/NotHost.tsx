export function NotHost() {
  return (
    <section class="stack" style={{ maxWidth: "42rem" }}>
      <h2>Games are kept by the host</h2>
      <p>
        To join or watch a game, ask the host for a link. If you are the host, open the whole
        address that Astragal printed when it started, which ends in <code>#host=</code> and a key.
      </p>
    </section>
  );
}

export function ProblemList({ title, lines }: { title: string; lines?: string[] }) {
  if (!lines) return null;
  return (
    <div class="warning problems" role="alert">
      <b>{title}</b>
      <ul>
        {lines.map((line, i) => (
          <li key={i}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

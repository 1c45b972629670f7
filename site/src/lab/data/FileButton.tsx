type Props = { label: string; testId: string; onFile(file: File): void };

export function FileButton({ label, testId, onFile }: Props) {
  return (
    <label class="button data-chooser">
      {label}
      <input
        type="file"
        data-testid={testId}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          input.value = ""; // so that the same file can be chosen again once it is corrected
        }}
      />
    </label>
  );
}

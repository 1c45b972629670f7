type Props = { label: string; testId: string; multiple?: boolean; onFiles(files: File[]): void };

export function FileButton({ label, testId, multiple, onFiles }: Props) {
  return (
    <label class="button data-chooser">
      {label}
      <input
        type="file"
        multiple={multiple}
        data-testid={testId}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) onFiles([...input.files]);
          input.value = ""; // so that the same file can be chosen again once it is corrected
        }}
      />
    </label>
  );
}

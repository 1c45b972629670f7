import { clearShelves } from "../state/shelf";
import { clearStored } from "../state/storage";

/** Erases all that the present owner keeps in this browser. Other owners' work, and other sites', stays. */
export async function startOver(): Promise<void> {
  await clearShelves();
  clearStored();
  // Only a reload surely clears the memory too: labs, opened files and Python's own state.
  location.reload();
}

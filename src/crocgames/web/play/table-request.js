import { api } from "../transports/api.js";
import { attempt } from "../widgets/notices.js";

/**
 * Asks something of a table. Its answer comes over the socket, like anyone else's change.
 * @type {<A extends keyof Actions>(table: Snapshot, action: A, body: Actions[A]) => Promise<void>}
 */
export const tableRequest = attempt((table, action, body) => api.act(table.id, action, body));

// How the client reaches its tables. The build of the app names transports/app/ here.

export { transport } from "./transports/http/transport.js";

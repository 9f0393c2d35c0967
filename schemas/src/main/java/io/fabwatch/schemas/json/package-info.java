/** The JSON that commands print and the API serves. */
package io.fabwatch.schemas.json;

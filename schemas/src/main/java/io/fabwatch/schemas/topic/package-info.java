/**
 * The public topics: their names and settings, the clients that read and write them, and dead
 * letters.
 */
package io.fabwatch.schemas.topic;

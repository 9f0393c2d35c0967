/** The stateful stages between the shuffles: by source, by node, by job and by cluster. */
package io.fabwatch.streams.stage;

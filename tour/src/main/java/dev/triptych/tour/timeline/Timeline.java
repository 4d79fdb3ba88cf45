package dev.triptych.tour.timeline;

import java.util.List;

/**
 * The steps of one run, in order of time.
 *
 * @param notices what the reader must know: that the run was cut, or the recording damaged
 * @param pendingWork the dump with which the recording ended, or empty
 */
public record Timeline(List<Step> steps, List<String> notices, String pendingWork) {}

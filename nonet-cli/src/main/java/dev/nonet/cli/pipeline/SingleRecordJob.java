package dev.nonet.cli.pipeline;

/** A job that takes one record at a time, and is itself the worker of every thread. */
public abstract class SingleRecordJob implements Job, Job.Worker {

  @Override
  public Worker newWorker() {
    return this;
  }
}

function croupier_host()
  % Start once, and fork a fresh copy of the program for each game. See terminal/wire.py.
  pipes = sscanf(getenv('CROUPIER_PIPES'), '%d');
  orders = open_pipe(pipes(1), 'r');
  reports = open_pipe(pipes(2), 'w');
  croupier_ask([open_pipe(pipes(3), 'w'), open_pipe(pipes(4), 'r')]);
  crash_dumps_octave_core(false);
  ignore_function_time_stamp('all');
  max_recursion_depth(1000);
  max_stack_depth(1024);
  program = croupier_program();
  croupier_warm_up(program);
  while true
    ahead = fscanf(orders, ' run %f', 1);
    if isempty(ahead)
      croupier_leave();
    end
    pid = fork();
    if pid == 0
      report(reports, 'started', getpid());
      fclose(orders);
      fclose(reports);
      play(program, ahead);
    end
    report(reports, 'ended', outcome(pid));
  end
end

function stream = open_pipe(descriptor, mode)
  % Octave cannot adopt a descriptor. It can only open the pipe again.
  stream = fopen(sprintf('/dev/fd/%d', descriptor), mode);
end

function report(stream, word, number)
  fprintf(stream, '%s %d\n', word, number);
  fflush(stream);
end

function play(program, ahead)
  croupier_time(ahead);
  croupier_seeding('window');
  try
    evalin('base', [program.entry ';']);
  catch problem
    croupier_ask(['crash ' croupier_caught(problem)], 0);
  end
  croupier_leave();
end

function number = outcome(pid)
  [~, status] = waitpid(pid);
  if ~WIFSIGNALED(status)
    number = WEXITSTATUS(status);
    return
  end
  number = -WTERMSIG(status);
  if number ~= -SIG().KILL
    croupier_ask('lacks Octave itself broke down', 0);
  end
end

function croupier_host()
  pipes = sscanf(getenv('CROUPIER_PIPES'), '%d');
  orders = fopen(sprintf('/dev/fd/%d', pipes(1)), 'r');
  reports = fopen(sprintf('/dev/fd/%d', pipes(2)), 'w');
  croupier_ask([fopen(sprintf('/dev/fd/%d', pipes(3)), 'w'), fopen(sprintf('/dev/fd/%d', pipes(4)), 'r')]);
  while true
    ahead = fscanf(orders, ' run %f', 1);
    if isempty(ahead), kill(getpid(), 9); end
    pid = fork();
    if pid == 0
      fprintf(reports, 'started %d\n', getpid()); fflush(reports);
      croupier_ask('seed window', 0);
      try
        evalin('base', 'croupier_main');
      catch problem
        croupier_ask(['crash ' strrep(problem.message, "\n", ' ')], 0);
      end
      fflush(stdout);
      exec('/bin/true');
    end
    [~, status] = waitpid(pid);
    if WIFSIGNALED(status), status = -WTERMSIG(status); else, status = WEXITSTATUS(status); end
    fprintf(reports, 'ended %d\n', status); fflush(reports);
  end
end

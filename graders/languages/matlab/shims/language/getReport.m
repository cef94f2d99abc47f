function report = getReport(problem, varargin)
  report = problem.message;
end

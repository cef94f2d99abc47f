function throw(problem)
  matlab_error(problem.identifier, '%s', problem.message);
end

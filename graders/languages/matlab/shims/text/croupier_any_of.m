function expression = croupier_any_of(patterns)
  expression = ['(?:' strjoin(regexprep(cellstr(string(patterns))(:)', '([][\\^$.|?*+(){}])', '\\$1'), '|') ')'];
end

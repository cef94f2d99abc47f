function choice = menu(question, varargin)
  options = varargin;
  if iscell(options{1})
    options = options{1};
  end
  choice = croupier_choose('menu', question, options);
end

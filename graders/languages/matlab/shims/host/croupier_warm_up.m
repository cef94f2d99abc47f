function croupier_warm_up(program)
  % Read now the functions that every game would otherwise read for itself.
  always = {'croupier_truth', 'croupier_switch', 'croupier_case', 'croupier_columns', 'croupier_column', ...
            'croupier_format', 'croupier_show', 'croupier_read_line', 'croupier_time', 'croupier_leave', ...
            'croupier_draws', 'croupier_shape', 'croupier_with_strings', 'croupier_print', 'croupier_plus', ...
            'croupier_fill', 'croupier_seeding'};
  for name = [always, program.files, program.functions]
    try
      nargin(name{1});
    end
  end
  dice = [3 1 3];
  words = [string('a') + 1, 'b'];
  shown = {unique(dice), ismember(1, dice), isequal(dice, 1), num2str(dice), repmat('*', 1, 2), strtrim('a'), ...
           strjoin({'a'}), words(end) == 'b', char(words), length(words), croupier_text(dice), ...
           evalc('dice'), croupier_text(words), croupier_plain(words(1))};
end
